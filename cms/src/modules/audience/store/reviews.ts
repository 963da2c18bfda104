import type { ReviewStatus } from '@vitrina/shared/audience/review-terms'
import type { Rating } from '@vitrina/shared/audience/review-views'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import { toId, type Id, type Stored } from '../../../platform/database/ids'
import { toSkip, type Paging } from '../../../platform/database/paging'
import type { Refiling } from '../../people/customers/merge-customers'

export interface StoredReview {
  product: Id
  order?: Id
  customer?: Id
  purchase: string
  status: ReviewStatus
  author?: string | null
  stars: number
  text?: string | null
  demo?: boolean
  createdAt: Date
}

const reviews = (payload: Payload): Collection<StoredReview> => collection(payload, 'reviews')

/** By product id. A product with no approved review is absent. */
export async function readRatings(
  req: PayloadRequest,
  products: string[],
): Promise<Map<string, Rating>> {
  const ratings = await reviews(req.payload)
    .aggregate<Rating & { _id: Id }>(
      [
        { $match: { product: { $in: products.map(toId) }, status: 'approved' } },
        { $group: { _id: '$product', average: { $avg: '$stars' }, count: { $sum: 1 } } },
      ],
      sessionOf(req),
    )
    .toArray()
  return new Map(ratings.map(({ _id, ...rating }) => [String(_id), rating]))
}

/** Newest first. */
export function findApprovedReviews(
  payload: Payload,
  product: string,
  paging: Paging,
): Promise<Stored<StoredReview>[]> {
  return reviews(payload)
    .find({ product: toId(product), status: 'approved' })
    .sort({ createdAt: -1, _id: -1 })
    .skip(toSkip(paging))
    .limit(paging.limit)
    .toArray()
}

/** The newest approved ones that have words and at least these stars. */
export function findPraise(
  payload: Payload,
  { stars, limit }: { stars: number; limit: number },
): Promise<Stored<StoredReview>[]> {
  return reviews(payload)
    .find({ status: 'approved', stars: { $gte: stars }, text: /\S/ })
    .sort({ createdAt: -1 })
    .limit(limit)
    .toArray()
}

/** Those written from the order, or from any other of its customer. */
export function findBuyerReviews(
  req: PayloadRequest,
  order: string,
  customer: string | null,
): Promise<StoredReview[]> {
  const theirs = [{ order: toId(order) }, ...(customer ? [{ customer: toId(customer) }] : [])]
  return reviews(req.payload).find({ $or: theirs }, sessionOf(req)).toArray()
}

export function findReviewOf(req: PayloadRequest, purchase: string): Promise<StoredReview | null> {
  return reviews(req.payload).findOne({ purchase }, sessionOf(req))
}

export async function deleteProductReviews(req: PayloadRequest, product: string): Promise<void> {
  await reviews(req.payload).deleteMany({ product: toId(product) }, sessionOf(req))
}

export async function refileReviews(req: PayloadRequest, { from, to }: Refiling): Promise<void> {
  const $set = { customer: toId(to) }
  await reviews(req.payload).updateMany({ customer: toId(from) }, { $set }, sessionOf(req))
}
