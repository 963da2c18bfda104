import type { SitemapView } from '@vitrina/shared/audience/feed-views'
import type { PageRequest } from '~/lib/page-request'
import { publicOrigin } from '~/lib/public-origin'
import { keptByOrigin, type Piece } from './kept-file'
import { pack, type Packed } from './packed-text'
import { readCms } from './read-cms'
import {
  SITEMAP_END,
  SITEMAP_START,
  sitemapEntries,
  sitemapIndex,
  sitemapPaths,
  splitSitemap,
} from './sitemap'

const PATHS_A_PIECE = 250

async function listPieces(request: PageRequest, origin: string): Promise<Piece[]> {
  const paths = sitemapPaths(await readCms<SitemapView>(request, '/api/shop/sitemap'))
  return Array.from({ length: Math.ceil(paths.length / PATHS_A_PIECE) }, (_, index) => {
    const run = paths.slice(index * PATHS_A_PIECE, (index + 1) * PATHS_A_PIECE)
    return {
      version: run.join('\n'),
      write: () => [run.map((path) => sitemapEntries(origin, path)).join('')],
    }
  })
}

const entriesAt = keptByOrigin()

/** Without a page, the whole sitemap if one file holds it, or else its index. Null past the end. */
export async function readSitemap(
  request: PageRequest,
  page: string | null,
): Promise<Packed[] | null> {
  const origin = publicOrigin(request)
  const runs = await entriesAt(origin).read(() => listPieces(request, origin))
  const files = splitSitemap(runs, PATHS_A_PIECE)
  const isSplit = files.length > 1
  if (isSplit && page === null) return [await pack([sitemapIndex(origin, files.length)])]
  const entries = files[Number(page ?? 1) - 1]
  return entries ? [await pack([SITEMAP_START]), ...entries, await pack([SITEMAP_END])] : null
}
