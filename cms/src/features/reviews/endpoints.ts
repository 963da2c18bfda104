import { reviewRequestSchema } from '@vitrina/shared/reviews/review-schemas'
import { endpoint } from '../../lib/endpoint'
import { publicEndpoint, showsNoStock } from '../../lib/public-endpoint'
import { pagingSchema } from '../../lib/paging'
import { readBody, readQuery, routeParam } from '../../lib/request-input'
import { rateLimit } from '../limits/rate-limit'
import { findOrderByToken } from '../orders/find-order'
import { listReviews } from './list-reviews'
import { showOrderReviews } from './show-order-reviews'
import { writeReview } from './write-review'

export const reviewEndpoints = [
  publicEndpoint({
    path: '/shop/products/:id/reviews',
    tags: showsNoStock,
    handle: (req) =>
      listReviews(req.payload, Number(routeParam(req, 'id')), readQuery(req, pagingSchema)),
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
