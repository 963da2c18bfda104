import { reviewRequestSchema } from '@vitrina/shared/audience/review-schemas'
import type { ReviewList } from '@vitrina/shared/audience/review-views'
import { ANY_REVIEW, cardTag, EVERYTHING, textTag } from '@vitrina/shared/platform/cache-tags'
import type { PayloadRequest } from 'payload'
import { pageOf, pagingSchema, type Paging } from '../../../platform/database/paging'
import type { DatabaseChange } from '../../../platform/database/watch'
import { endpoint, publicEndpoint } from '../../../platform/http/endpoint'
import { orNotFound } from '../../../platform/http/refusal'
import { readBody, readQuery, routeParam } from '../../../platform/http/request-input'
import { rateLimit } from '../../../platform/limits/rate-limit'
import type { PublicSource } from '../../../platform/registry/module'
import { tagsOfProductText } from '../../catalog/live/follow-catalog'
import { findListing } from '../../catalog/store/listings'
import { findOrderByToken } from '../../sales/orders/find-order'
import { findApprovedReviews, type StoredReview } from '../store/reviews'
import { showOrderReviews, writeReview } from './review-purchases'

async function listReviews(
  req: PayloadRequest,
  productId: number,
  paging: Paging,
): Promise<ReviewList> {
  const { product, rating } = orNotFound(
    await findListing(req, { numbers: [productId], visible: true }),
  )
  const reviews = await findApprovedReviews(req.payload, product, paging)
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

export const reviewSource: PublicSource = {
  collection: 'reviews',
  withDocuments: true,
  hear: ({ document }: DatabaseChange<StoredReview>, payload) =>
    document ? [ANY_REVIEW, ...tagsOfProductText(payload, document.product)] : [EVERYTHING],
}

export const reviewEndpoints = [
  publicEndpoint({
    path: '/shop/products/:id/reviews',
    tags: (_, req) => [cardTag, textTag].map((tag) => tag(Number(routeParam(req, 'id')))),
    handle: (req) => listReviews(req, Number(routeParam(req, 'id')), readQuery(req, pagingSchema)),
  }),
  endpoint({
    method: 'get',
    path: '/shop/orders/:token/reviews',
    access: 'anyone',
    handle: async (req) =>
      showOrderReviews(req, await findOrderByToken(req, routeParam(req, 'token'))),
  }),
  endpoint({
    method: 'post',
    path: '/shop/orders/:token/reviews',
    access: 'anyone',
    handle: async (req) => {
      const request = await readBody(req, reviewRequestSchema)
      await rateLimit(req, 'review')
      return writeReview(req, routeParam(req, 'token'), request)
    },
  }),
]
