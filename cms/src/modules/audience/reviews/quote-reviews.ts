import { productPath } from '@vitrina/shared/catalog/product-path'
import type { QuotedReview } from '@vitrina/shared/content/section-views'
import { textIn } from '@vitrina/shared/i18n/locales'
import { ANY_REVIEW, cardTag } from '@vitrina/shared/platform/cache-tags'
import type { PayloadRequest } from 'payload'
import { tagAnswer } from '../../../platform/http/answer-tags'
import { languageOf } from '../../../platform/http/language'
import { traitTag } from '../../catalog/live/list-tags'
import { pictureOrNull } from '../../catalog/media/pictures'
import { findListings } from '../../catalog/store/listings'
import { findPraise } from '../store/reviews'

/** Many more than are shown, since some are of hidden products or of the same one. */
const CANDIDATES = { stars: 4, limit: 100 }

/** The newest good review of each product on show. */
export async function quoteReviews(req: PayloadRequest, count: number): Promise<QuotedReview[]> {
  const locale = languageOf(req)
  const reviews = await findPraise(req.payload, CANDIDATES)
  const products = reviews.map(({ product }) => String(product))
  const listings = await findListings(req, { products, visible: true })
  const quoted = reviews
    .flatMap((review, index) => {
      const listing = listings.find(({ product }) => product === products[index])
      return listing && products.indexOf(listing.product) === index ? { review, listing } : []
    })
    .slice(0, count)

  tagAnswer(
    req,
    ANY_REVIEW,
    traitTag('place'),
    ...quoted.map(({ listing }) => cardTag(listing._id)),
  )
  return quoted.map(({ review, listing }) => ({
    id: String(review._id),
    author: review.author ?? '',
    stars: review.stars,
    text: review.text ?? '',
    demo: Boolean(review.demo),
    product: {
      to: productPath({ id: listing._id, slug: listing.slug }),
      label: textIn(locale, listing.name),
      picture: pictureOrNull(listing.images[0], locale),
    },
  }))
}
