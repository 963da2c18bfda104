import { FIXED_PAGES } from '@vitrina/shared/content/redirect-views'
import type { PayloadRequest } from 'payload'
import { liveCatalog } from '../../catalog/live/follow-catalog'
import type { LiveCatalog } from '../../catalog/live/live-catalog'
import { guessCollectionPath } from '../../catalog/product-collections/guess-collection-path'
import { findTerms } from '../../catalog/store/terms'
import { publishedSlugs } from '../store/articles'
import { findTarget } from '../store/redirects'
import { isReserved } from './addresses'
import { guessPaths, type Clues } from './guess-paths'
import { isProductOnShow, slugByHandle, slugByName } from './product-addresses'

/** What the shop has at each path, for following links through it. Paths are plain. */
export interface SiteMap {
  hasPage: (path: string) => Promise<boolean>
  /** Where the owner sends this path, which may have a language's prefix. */
  targetOf: (from: string) => Promise<string | undefined>
  /** What an old shop may have meant by a path, the likeliest first. */
  guess: (path: string) => Promise<string[]>
}

/** Any token or id has a page, if only to say that it is unknown. */
const ALWAYS_ANSWERED = /^\/(orders\/[^/]+|preview\/[^/]+\/[^/]+|feed\.xml)$/

function remembered<Value>(read: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const known = new Map<string, Promise<Value>>()
  return (key) => {
    const value = known.get(key) ?? read(key)
    known.set(key, value)
    return value
  }
}

/** A former slug counts, since its page redirects by itself. */
async function collectionSlugs(req: PayloadRequest, catalog: LiveCatalog): Promise<string[]> {
  const all = [...catalog.allCollections(), ...(await findTerms(req, 'categories'))]
  return all.flatMap(({ slug, formerSlugs }) => [slug, ...(formerSlugs ?? [])])
}

/** For one request: each thing is read when it is first needed, and only once. */
export async function openSiteMap(
  req: PayloadRequest,
  readCatalog = liveCatalog,
): Promise<SiteMap> {
  const catalog = await readCatalog(req.payload)
  const slugsUnder = remembered(async (section) => {
    if (section === 'collections') return new Set(await collectionSlugs(req, catalog))
    return new Set(await publishedSlugs(req.payload, section === 'blog' ? 'posts' : 'pages'))
  })
  const clues: Clues = {
    byHandle: (handle) => slugByHandle(catalog, handle),
    byName: (words) => slugByName(catalog, words),
    pathOfCollection: remembered((slug) => guessCollectionPath(req, slug)),
  }

  async function hasPage(path: string): Promise<boolean> {
    if (FIXED_PAGES.includes(path) || isReserved(path) || ALWAYS_ANSWERED.test(path)) return true
    const [, section, slug = ''] = /^\/(products|collections|pages|blog)\/([^/]+)$/.exec(path) ?? []
    if (!section) return false
    return section === 'products'
      ? isProductOnShow(catalog, slug)
      : (await slugsUnder(section)).has(slug)
  }

  return {
    hasPage,
    targetOf: remembered((from) => findTarget(req, from)),
    guess: (path) => guessPaths(path, clues),
  }
}
