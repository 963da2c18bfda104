import { deleteEach, EVERY_MATCH, type PersonalData } from '../../people/privacy/personal-data'

export const reviewData: PersonalData = {
  keptIn: ['reviews'],
  async download(req, { email, customerId }) {
    if (!customerId) return email ? { reviews: [] } : {}
    const { docs } = await req.payload.find({
      collection: 'reviews',
      where: { customer: { equals: customerId } },
      select: {
        product: true,
        stars: true,
        text: true,
        author: true,
        status: true,
        createdAt: true,
      },
      req,
      ...EVERY_MATCH,
    })
    return { reviews: docs }
  },
  async erase(req, { customerId }) {
    if (customerId) await deleteEach(req, 'reviews', { customer: { equals: customerId } })
  },
}
