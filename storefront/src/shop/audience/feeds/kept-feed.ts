import { FEED_PARTS_PATH, type FeedBatch, type FeedPart } from '@vitrina/shared/audience/feed-views'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import { withQuery } from '~/lib/api'
import type { PageRequest } from '~/lib/page-request'
import { publicOrigin } from '~/lib/public-origin'
import { keptByOrigin, type Piece } from './kept-file'
import type { Packed } from './packed-text'
import { FEED_END, feedItems, feedStart } from './product-feed'
import { readCms } from './read-cms'

async function listPieces(request: PageRequest, locale: Locale): Promise<Piece[]> {
  const parts = await readCms<FeedPart[]>(request, `/api${FEED_PARTS_PATH}`)
  const site = await readCms<SiteView>(request, withQuery('/api/shop/site', { locale }))
  const shop = { ...site, locale, origin: publicOrigin(request) }

  const fixed = (text: string): Piece => ({ version: text, write: () => [text] })
  const items = parts.map(({ version, ...range }): Piece => ({
    // The site comes through the cache, which may hear of a change a moment later.
    version: [version, shop.name, shop.currency].join(),
    async write() {
      const path = withQuery('/api/shop/feed', { ...range, locale })
      return feedItems(shop, (await readCms<FeedBatch>(request, path)).products)
    },
  }))
  return [fixed(feedStart(shop)), ...items, fixed(FEED_END)]
}

const feeds = { es: keptByOrigin(), en: keptByOrigin() }

export function readFeed(request: PageRequest, locale: Locale): Promise<Packed[]> {
  return feeds[locale](publicOrigin(request)).read(() => listPieces(request, locale))
}
