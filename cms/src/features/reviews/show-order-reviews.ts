import { textIn } from '@vitrina/shared/i18n/locales'
import { publicName } from '@vitrina/shared/reviews/public-name'
import { allowsReviews } from '@vitrina/shared/reviews/review-terms'
import type { OrderReviews } from '@vitrina/shared/reviews/review-views'
import { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../lib/language'
import { sessionOf } from '../../lib/transaction'
import type { Order } from '../../payload-types'
import { listings, type Listing } from '../listings/listing'
import { storedReviews } from './stored-reviews'

/** The order's products that the shop still shows, if the order makes a buyer. */
export async function reviewableListings(req: PayloadRequest, order: Order): Promise<Listing[]> {
  if (!allowsReviews(order)) return []
  const bought = order.lines.map((line) => line.productId)
  return listings(req.payload)
    .find({ _id: { $in: bought }, visible: true }, sessionOf(req))
    .toArray()
}

export async function showOrderReviews(req: PayloadRequest, order: Order): Promise<OrderReviews> {
  const reviewable = await reviewableListings(req, order)
  const written = await storedReviews(req.payload)
    .find({ order: new ObjectId(order.id) }, sessionOf(req))
    .toArray()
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
