import type { ReviewRequest } from '@vitrina/shared/audience/review-schemas'
import { allowsReviews } from '@vitrina/shared/audience/review-terms'
import type { OrderReviews } from '@vitrina/shared/audience/review-views'
import { textIn } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { inTransaction } from '../../../platform/database/transaction'
import { languageOf } from '../../../platform/http/language'
import { invalidField } from '../../../platform/http/refusal'
import type { Listing } from '../../catalog/store/listing'
import { findListings } from '../../catalog/store/listings'
import { findOrderByToken } from '../../sales/orders/find-order'
import { findOrderReviews, findReviewOf } from '../store/reviews'
import { publicName } from './public-name'

/** The order's products that the shop still shows, if the order makes a buyer. */
async function reviewableListings(req: PayloadRequest, order: Order): Promise<Listing[]> {
  if (!allowsReviews(order)) return []
  const bought = order.lines.map((line) => line.productId)
  return findListings(req, { numbers: bought, visible: true })
}

export async function showOrderReviews(req: PayloadRequest, order: Order): Promise<OrderReviews> {
  const reviewable = await reviewableListings(req, order)
  const written = await findOrderReviews(req, order.id)
  return {
    author: publicName(order.buyer.name),
    products: reviewable.map((listing) => {
      const review = written.find(({ product }) => product.equals(listing.product))
      return {
        productId: listing._id,
        name: textIn(languageOf(req), listing.name),
        review: review
          ? { stars: review.stars, text: review.text ?? '', status: review.status }
          : null,
      }
    }),
  }
}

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
    const earlier = await findReviewOf(req, purchase)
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
