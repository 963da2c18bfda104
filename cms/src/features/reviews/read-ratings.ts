import type { Rating } from '@vitrina/shared/reviews/review-views'
import type { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { sessionOf } from '../../lib/transaction'
import { storedReviews } from './stored-reviews'

/** By product id. A product with no approved review is absent. */
export async function readRatings(
  req: PayloadRequest,
  products: ObjectId[],
): Promise<Map<string, Rating>> {
  const ratings = await storedReviews(req.payload)
    .aggregate<Rating & { _id: ObjectId }>(
      [
        { $match: { product: { $in: products }, status: 'approved' } },
        { $group: { _id: '$product', average: { $avg: '$stars' }, count: { $sum: 1 } } },
      ],
      sessionOf(req),
    )
    .toArray()
  return new Map(ratings.map(({ _id, ...rating }) => [String(_id), rating]))
}
