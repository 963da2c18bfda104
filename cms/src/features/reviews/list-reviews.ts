import type { ReviewList } from '@vitrina/shared/reviews/review-views'
import { ObjectId } from 'mongodb'
import type { Payload } from 'payload'
import { pageOf, toSkip, type Paging } from '../../lib/paging'
import { orNotFound } from '../../lib/refusal'
import { listings } from '../listings/listing'
import { storedReviews } from './stored-reviews'

export async function listReviews(
  payload: Payload,
  productId: number,
  paging: Paging,
): Promise<ReviewList> {
  const { product, rating } = orNotFound(
    await listings(payload).findOne({ _id: productId, visible: true }),
  )
  const reviews = await storedReviews(payload)
    .find({ product: new ObjectId(product), status: 'approved' })
    .sort({ createdAt: -1, _id: -1 })
    .skip(toSkip(paging))
    .limit(paging.limit)
    .toArray()
  const items = reviews.map((review) => ({
    id: String(review._id),
    author: review.author ?? '',
    stars: review.stars,
    text: review.text ?? '',
    writtenAt: review.createdAt.toISOString(),
    demo: Boolean(review.demo),
  }))
  return pageOf(items, rating?.count ?? 0, paging)
}
