import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import type { Id, Stored } from '../../../platform/database/ids'
import { byShopOrder } from './category-order'
import type { StoredCategory } from './terms'

const categories = (payload: Payload): Collection<StoredCategory & { updatedAt?: Date }> =>
  collection(payload, 'categories')

export async function findCategoriesInOrder(
  req: PayloadRequest,
): Promise<Stored<StoredCategory>[]> {
  return (await categories(req.payload).find({}, sessionOf(req)).toArray()).sort(byShopOrder)
}

/** The slug of the category that this one was merged into, unless a new one has taken its slug. */
export async function findHeir(payload: Payload, slug: string): Promise<string | undefined> {
  const found = await categories(payload)
    .find({ $or: [{ slug }, { formerSlugs: slug }] })
    .toArray()
  return found.some((each) => each.slug === slug) ? undefined : found[0]?.slug
}

export async function writeSortOrders(
  req: PayloadRequest,
  places: { _id: Id; sortOrder: number }[],
): Promise<void> {
  const updatedAt = new Date()
  await categories(req.payload).bulkWrite(
    places.map(({ _id, sortOrder }) => ({
      updateOne: { filter: { _id }, update: { $set: { sortOrder, updatedAt } } },
    })),
    sessionOf(req),
  )
}

/** Deletes a category, and gives every slug and id that led to it to another. */
export async function absorbCategory(
  req: PayloadRequest,
  { _id, slug, formerSlugs, formerIds }: Stored<StoredCategory>,
  into: Id,
): Promise<void> {
  const all = categories(req.payload)
  await all.deleteOne({ _id }, sessionOf(req))
  // From an earlier category that had this slug.
  await all.updateMany({ formerSlugs: slug }, { $pull: { formerSlugs: slug } }, sessionOf(req))
  await all.updateOne(
    { _id: into },
    {
      $addToSet: {
        formerSlugs: { $each: [slug, ...(formerSlugs ?? [])] },
        formerIds: { $each: [_id, ...(formerIds ?? [])] },
      },
      $set: { updatedAt: new Date() },
    },
    sessionOf(req),
  )
}
