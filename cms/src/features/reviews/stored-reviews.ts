import type { ReviewStatus } from '@vitrina/shared/reviews/review-terms'
import type { Collection, ObjectId } from 'mongodb'
import type { Payload } from 'payload'
import { database } from '../../lib/stored'

export interface StoredReview {
  product: ObjectId
  order?: ObjectId
  purchase: string
  status: ReviewStatus
  author?: string | null
  stars: number
  text?: string | null
  demo?: boolean
  createdAt: Date
}

export function storedReviews(payload: Payload): Collection<StoredReview> {
  return database(payload).collection('reviews')
}
