import { DEPARTMENTS } from '@vitrina/shared/catalog/catalog-terms'
import { collectionPath } from '@vitrina/shared/catalog/collection-path'
import { productPath } from '@vitrina/shared/catalog/product-path'
import type { LinkView } from '@vitrina/shared/content/link-view'
import { pagePath } from '@vitrina/shared/content/page-view'
import { postPath } from '@vitrina/shared/content/post-view'
import { textIn } from '@vitrina/shared/i18n/locales'
import { cardTag } from '@vitrina/shared/platform/cache-tags'
import { linkTarget } from '@vitrina/shared/platform/link-target'
import type { PayloadRequest } from 'payload'
import { tagAnswer } from '../../../platform/http/answer-tags'
import { languageOf, say } from '../../../platform/http/language'
import { findListings } from '../../catalog/store/listings'
import {
  departmentPath,
  isRecordKind,
  LINK_KINDS,
  PLACES,
  RECORD_KINDS,
  type RecordKind,
  type StoredLink,
} from './link-kinds'
import { findLinkTargets, type TargetSlug } from './store'

type Loader = (req: PayloadRequest, ids: string[]) => Promise<[id: string, LinkView][]>

function bySlug(collection: TargetSlug, pathOf: (slug: string) => string): Loader {
  return async (req, wanted) =>
    (await findLinkTargets(req, collection, wanted)).flatMap(({ ids, slug, name }) => {
      const link = { to: pathOf(slug), label: textIn(languageOf(req), name) }
      return ids.map((id): [string, LinkView] => [id, link])
    })
}

const loadProducts: Loader = async (req, products) => {
  const listings = await findListings(req, { products })
  // A hidden one too, since it may be put on show.
  tagAnswer(req, ...listings.map(({ _id }) => cardTag(_id)))
  return listings
    .filter(({ visible }) => visible)
    .map((listing) => [
      listing.product,
      {
        to: productPath({ id: listing._id, slug: listing.slug }),
        label: textIn(languageOf(req), listing.name),
      },
    ])
}

const categoryPath = (slug: string): string =>
  `${PLACES.catalog.to}?category=${encodeURIComponent(slug)}`

const LOADERS: Record<RecordKind, Loader> = {
  productCollection: bySlug('product-collections', collectionPath),
  category: bySlug('categories', categoryPath),
  product: loadProducts,
  page: bySlug('pages', pagePath),
  post: bySlug('posts', postPath),
}

type AnyLink = StoredLink | null | undefined

/** Null for a blank link, and for one to what is hidden, unpublished or deleted. */
export type LinkResolver = (link: AnyLink, label?: string | null) => LinkView | null

/**
 * Loads what these links point at, with one query for each kind of record. The function that it
 * gives tells where one of them leads now. Without a label, a link takes its target's name.
 */
export async function resolveLinks(req: PayloadRequest, links: AnyLink[]): Promise<LinkResolver> {
  const records = new Map<string, LinkView>()
  for (const kind of RECORD_KINDS) {
    const ids = links.flatMap((link) =>
      link?.type === kind && link[kind] ? String(link[kind]) : [],
    )
    if (ids.length === 0) continue
    for (const [id, view] of await LOADERS[kind](req, ids)) records.set(`${kind} ${id}`, view)
  }

  function targetOf({ type, department, address, ...ids }: StoredLink): LinkView | null {
    // A document that Payload was asked to fill in has not been checked.
    if (!type || !LINK_KINDS.includes(type)) return null
    if (isRecordKind(type)) return records.get(`${type} ${String(ids[type])}`) ?? null
    if (type === 'department') {
      if (!department || !DEPARTMENTS.includes(department)) return null
      return { to: departmentPath(department), label: say(req, `catalog.department.${department}`) }
    }
    if (type !== 'address') return { to: PLACES[type].to, label: say(req, PLACES[type].name) }
    const to = linkTarget(address)
    return to ? { to, label: to.replace(/^(https?:\/\/(www\.)?|mailto:|tel:)/i, '') } : null
  }

  return (link, label) => {
    const target = targetOf(link ?? {})
    return target && { to: target.to, label: label?.trim() || target.label }
  }
}
