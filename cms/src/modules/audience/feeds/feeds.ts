import {
  FEED_PARTS_PATH,
  type FeedBatch,
  type SitemapView,
} from '@vitrina/shared/audience/feed-views'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { endpoint } from '../../../platform/http/endpoint'
import { languageOf } from '../../../platform/http/language'
import { readQuery } from '../../../platform/http/request-input'
import { productDetails } from '../../catalog/browsing/show-product'
import { salePrices } from '../../catalog/live/sale-prices'
import { listCollections } from '../../catalog/product-collections/show-collections'
import { findListings, visibleAddresses, visibleCategorySlugs } from '../../catalog/store/listings'
import { readDescriptions } from '../../catalog/store/products'
import { findTerms } from '../../catalog/store/terms'
import { publishedSlugs } from '../../content/store/articles'
import { feedVariants, readFeedShipping } from './feed-shipping'
import { listFeedParts } from './feed-parts'
import { wearerOf } from './wearer'

const BATCH_SIZE = 200

const productNumber = z.coerce.number().int().min(0)
const rangeSchema = z.object({ after: productNumber.default(0), through: productNumber.optional() })

/** Goes by number rather than by page, so a product added meanwhile repeats or hides no other. */
async function listFeed(
  req: PayloadRequest,
  { after, through = Infinity }: z.output<typeof rangeSchema>,
  locale: Locale,
): Promise<FeedBatch> {
  const limit = Math.max(1, Math.min(BATCH_SIZE, through - after))
  const found = await findListings(req, { visible: true, after }, { limit })
  const batch = found.filter(({ _id }) => _id <= through)
  const numbers = batch.map(({ _id }) => _id)
  const descriptions = await readDescriptions(req.payload, numbers)
  const categories = await findTerms(req, 'categories')
  const shipping = await readFeedShipping(req)
  const prices = await salePrices(req)
  return {
    products: batch.map((listing) => {
      const details = productDetails(prices.of(listing), descriptions.get(listing._id), locale)
      return {
        ...details,
        variants: feedVariants(details.variants, listing, shipping),
        ...wearerOf(categories.find(({ slug }) => slug === listing.category.slug)),
      }
    }),
    next: numbers[BATCH_SIZE - 1] ?? null,
  }
}

async function showSitemap(req: PayloadRequest): Promise<SitemapView> {
  const { payload } = req
  const [products, collections, categories, pages, posts] = await Promise.all([
    visibleAddresses(payload),
    listCollections(req),
    visibleCategorySlugs(payload),
    publishedSlugs(payload, 'pages'),
    publishedSlugs(payload, 'posts'),
  ])
  return {
    products: products.map(({ _id }) => _id),
    productSlugs: products.map(({ slug }) => slug),
    collections: collections.items.map(({ slug }) => slug),
    categories,
    pages,
    posts,
  }
}

export const feedEndpoints = [
  endpoint({
    method: 'get',
    path: '/shop/sitemap',
    access: 'anyone',
    handle: showSitemap,
  }),
  endpoint({
    method: 'get',
    path: '/shop/feed',
    access: 'anyone',
    handle: (req) => listFeed(req, readQuery(req, rangeSchema), languageOf(req)),
  }),
  endpoint({
    method: 'get',
    path: FEED_PARTS_PATH,
    access: 'anyone',
    handle: (req) => listFeedParts(req),
  }),
]
