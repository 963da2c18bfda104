import { publicName } from '@vitrina/shared/reviews/public-name'
import type { ReviewRequest } from '@vitrina/shared/reviews/review-schemas'
import type { OrderReviews } from '@vitrina/shared/reviews/review-views'
import type { PayloadRequest } from 'payload'
import { invalidField } from '../../lib/refusal'
import { inTransaction, sessionOf } from '../../lib/transaction'
import { findOrderByToken } from '../orders/find-order'
import { reviewableListings, showOrderReviews } from './show-order-reviews'
import { storedReviews } from './stored-reviews'

/** Sending the same review again, as after a lost answer, changes nothing and is no error. */
export function writeReview(
  req: PayloadRequest,
  token: string,
  request: ReviewRequest,
): Promise<OrderReviews> {
  const { productId, stars } = request
  const text = request.text ?? ''
  return inTransaction(req, async (req) => {
    const order = await findOrderByToken(req, token)
    const listing = (await reviewableListings(req, order)).find(({ _id }) => _id === productId)
    if (!listing) throw invalidField('productId', 'reviews.notBought')

    const purchase = `${order.id}:${productId}`
    const earlier = await storedReviews(req.payload).findOne({ purchase }, sessionOf(req))
    if (!earlier) {
      await req.payload.create({
        collection: 'reviews',
        data: {
          ...{ purchase, stars, text },
          status: 'pending',
          product: listing.product,
          author: publicName(order.buyer.name),
          order: order.id,
          customer: order.customer,
          demo: order.demo,
        },
        depth: 0,
        req,
      })
    } else if (earlier.stars !== stars || earlier.text !== text) {
      throw invalidField('productId', 'reviews.already')
    }
    return showOrderReviews(req, order)
  })
}
