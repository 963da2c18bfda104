import type { ProductCard } from '@vitrina/shared/catalog/catalog-views'
import type {
  CollectionSection,
  FeaturedSection,
  PostsSection,
  QuotedReview,
  ReviewsSection,
} from '@vitrina/shared/content/section-views'
import { collectionPath } from '@vitrina/shared/catalog/collection-path'
import { textIn } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { tagAnswer } from '../../../platform/http/answer-tags'
import { languageOf, say } from '../../../platform/http/language'
import { readQuery } from '../../../platform/http/request-input'
import { registered } from '../../../platform/registry/module'
import {
  catalogQuerySchema,
  listProducts,
  listTags,
  type CatalogQuery,
} from '../../catalog/browsing/list-products'
import { findCollection } from '../../catalog/store/product-collections'
import { cardMaker } from '../parts/post-cards'
import { findNewestPosts } from '../store/articles'
import type { StoredSection } from '../store/sections'
import { SHOWN_COUNTS } from './section-limits'

// The sections that list what the shop has now.

declare module '../../../platform/registry/module' {
  interface Module {
    quotedReviews?: ((req: PayloadRequest, count: number) => Promise<QuotedReview[]>)[]
  }
}

/** What every section has, with its texts in the reader's language. */
export type Heading = Pick<PostsSection, 'id' | 'eyebrow' | 'title' | 'description' | 'startsAt'>

/** A draft's count has not been checked. */
function countOf(type: keyof typeof SHOWN_COUNTS, { count }: StoredSection): number {
  const { usual, most } = SHOWN_COUNTS[type]
  return Math.min(Math.max(Math.trunc(count ?? usual), 1), most)
}

async function productsOf(
  req: PayloadRequest,
  asked: Partial<CatalogQuery>,
): Promise<ProductCard[]> {
  const query = { ...catalogQuerySchema.parse({}), ...asked }
  const list = await listProducts(req, query, languageOf(req))
  tagAnswer(req, ...listTags(list, query, languageOf(req)))
  return list.items
}

const departmentSchema = catalogQuerySchema.pick({ department: true })

/** With nothing featured, the usual order puts the newest first. */
export async function featuredSection(
  req: PayloadRequest,
  stored: StoredSection,
  heading: Heading,
): Promise<FeaturedSection> {
  const showsDepartments = Boolean(stored.showsDepartments)
  const narrowed = showsDepartments && readQuery(req, departmentSchema)
  const query = { ...narrowed, limit: countOf('featuredProducts', stored) }
  const featured = await productsOf(req, { ...query, featured: true })
  const products = featured.length > 0 ? featured : await productsOf(req, query)
  const kind = products[0]?.featured === false ? 'newest' : 'featured'
  return {
    ...heading,
    type: 'featuredProducts',
    // The shop's own line goes only with the shop's own title.
    eyebrow: heading.eyebrow || (heading.title ? '' : say(req, `home.${kind}.eyebrow`)),
    title: heading.title || say(req, `home.${kind}.title`),
    products,
    showsDepartments,
  }
}

export async function collectionSection(
  req: PayloadRequest,
  stored: StoredSection,
  heading: Heading,
): Promise<CollectionSection | null> {
  const found = await findCollection(req, { ids: [String(stored.productCollection)] })
  if (!found) return null
  const limit = countOf('collectionProducts', stored)
  return {
    ...heading,
    type: 'collectionProducts',
    title: heading.title || textIn(languageOf(req), found.name),
    description: heading.description || textIn(languageOf(req), found.description),
    products: await productsOf(req, { collection: found.slug, limit }),
    link: collectionPath(found.slug),
  }
}

export async function reviewsSection(
  req: PayloadRequest,
  stored: StoredSection,
  heading: Heading,
): Promise<ReviewsSection> {
  const [quote] = registered(req.payload, 'quotedReviews')
  const reviews = (await quote?.(req, countOf('reviews', stored))) ?? []
  const title = heading.title || say(req, 'home.reviews.title')
  return { ...heading, type: 'reviews', title, reviews }
}

export async function postsSection(
  req: PayloadRequest,
  stored: StoredSection,
  heading: Heading,
): Promise<PostsSection> {
  const posts = await findNewestPosts(req.payload, { limit: countOf('latestPosts', stored) })
  const title = heading.title || say(req, 'home.posts.title')
  return { ...heading, type: 'latestPosts', title, posts: posts.map(await cardMaker(req, posts)) }
}
