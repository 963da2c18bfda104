import { expect, test } from 'vitest'
import { succeed, visitor } from '../support/api'
import { createProduct } from '../support/catalog'
import { buy } from '../support/orders'
import { asOwner } from '../support/people'
import { buyAndPay, setOrderState } from '../support/reviews'

const review = ({ token }, product, changes = {}) =>
  visitor.post(`/shop/orders/${token}/reviews`, { productId: product.id, stars: 5, ...changes })
const ratingOf = async ({ id }) => (await succeed(visitor.get(`/shop/products/${id}`))).rating
const publicReviews = ({ id }, query = '') =>
  succeed(visitor.get(`/shop/products/${id}/reviews${query}`))

async function storedReviews({ id }) {
  const path = `/reviews?where[product.number][equals]=${id}&sort=stars&depth=0`
  return (await succeed((await asOwner()).get(path))).docs
}

test('only a buyer reviews, and only what they bought', async () => {
  const [product, other] = [await createProduct(), await createProduct()]
  const order = await buy(product.variantId)

  expect((await review(order, product)).body.error.fields).toHaveProperty('productId')
  await setOrderState(order, { status: 'cancelled', paymentStatus: 'paid' })
  expect((await review(order, product)).status).toBe(400)
  await setOrderState(order, { status: 'delivered', paymentStatus: 'awaiting' })
  expect((await review(order, other)).status).toBe(400)
  expect((await review({ token: 'unknown' }, product)).status).toBe(404)
  for (const stars of [0, 6, 4.5, '5', null])
    expect((await review(order, product, { stars })).body.error.fields).toHaveProperty('stars')
  expect(
    (await review(order, product, { text: 'x'.repeat(2001) })).body.error.fields,
  ).toHaveProperty('text')
  expect(await storedReviews(product)).toEqual([])

  await succeed(review(order, product, { status: 'approved' }))
  expect(await storedReviews(product)).toMatchObject([
    { status: 'pending', customer: expect.any(String) },
  ])
})

test('an order reviews a product once, however often it is sent', async () => {
  const product = await createProduct()
  const order = await buyAndPay(product)

  const answers = await Promise.all([1, 2, 3, 4].map(() => review(order, product)))
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200])
  expect((await review(order, product, { stars: 1 })).status).toBe(400)
  expect(await storedReviews(product)).toMatchObject([{ stars: 5 }])
})

test('the rating follows what staff approve, reject and delete', async () => {
  const owner = await asOwner()
  const product = await createProduct()
  for (const stars of [1, 3, 5])
    await succeed(review(await buyAndPay(product), product, { stars, text: 'Bien' }))
  const [one, three, five] = await storedReviews(product)
  expect(await ratingOf(product)).toBeNull()
  expect((await publicReviews(product)).items).toEqual([])

  await succeed(
    owner.patch(`/reviews?where[product][equals]=${one.product}`, { status: 'approved' }),
  )
  expect(await ratingOf(product)).toEqual({ average: 3, count: 3 })
  expect(await publicReviews(product, '?limit=2&page=2')).toEqual({
    ...{ total: 3, page: 2, pages: 2 },
    items: [
      {
        id: one.id,
        author: 'Ana P.',
        stars: 1,
        text: 'Bien',
        writtenAt: one.createdAt,
        demo: false,
      },
    ],
  })

  await succeed(owner.patch(`/reviews/${one.id}?select[status]=true`, { status: 'rejected' }))
  await succeed(owner.patch(`/reviews/${three.id}`, { stars: 5, text: 'Excelente' }))
  await succeed(
    owner.patch(`/staff/products/${product.id}`, { featured: false, name: { es: 'Otro nombre' } }),
  )
  expect(await ratingOf(product)).toEqual({ average: 4, count: 2 })
  expect((await publicReviews(product)).items.map(({ text }) => text)).toEqual(['Bien', 'Bien'])

  await succeed(owner.delete(`/reviews/${five.id}`))
  expect(await ratingOf(product)).toEqual({ average: 3, count: 1 })
  await succeed(owner.delete(`/reviews?where[customer][equals]=${three.customer}`))
  expect(await ratingOf(product)).toBeNull()
})

test('approvals at the same moment all count, and feed the rating sort', async () => {
  const owner = await asOwner()
  const rated = await createProduct()
  for (const stars of [2, 3, 4]) await succeed(review(await buyAndPay(rated), rated, { stars }))

  const pending = await storedReviews(rated)
  await Promise.all(
    pending.map(({ id }) => succeed(owner.patch(`/reviews/${id}`, { status: 'approved' }))),
  )

  const { items } = await succeed(visitor.get('/shop/products?sort=rating&limit=100'))
  const averages = items.map(({ rating }) => rating?.average ?? 0)
  expect(averages).toEqual(averages.toSorted((a, b) => b - a))
  expect(items.find(({ id }) => id === rated.id).rating).toEqual({ average: 3, count: 3 })
})
