import type { SitemapView } from '@vitrina/shared/audience/feed-views'
import { collectionPath } from '@vitrina/shared/catalog/collection-path'
import { productPath } from '@vitrina/shared/catalog/product-path'
import { pagePath } from '@vitrina/shared/content/page-view'
import { BLOG_PATH, postPath } from '@vitrina/shared/content/post-view'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { element, escapeXml, XML_DECLARATION } from './xml'

const FIXED_PATHS = ['', '/products', '/collections', '/about', '/contact']

// The protocol's limits for one file.
const MAX_ADDRESSES = 50_000
const MAX_BYTES = 50 * 2 ** 20

export const SITEMAP_START = `${XML_DECLARATION}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
`
export const SITEMAP_END = '</urlset>'

export function sitemapPaths(view: SitemapView): string[] {
  const { products, productSlugs, collections, categories, pages, posts } = view
  return [
    ...FIXED_PATHS,
    ...pages.map(pagePath),
    ...(posts.length > 0 ? [BLOG_PATH, ...posts.map(postPath)] : []),
    ...collections.map(collectionPath),
    ...categories.map((category) => `/products?${new URLSearchParams({ category })}`),
    ...products.map((id, index) => productPath({ id, slug: productSlugs[index] })),
  ]
}

/** A line for each language. */
export function sitemapEntries(origin: string, path: string): string {
  const alternate = (language: string, url: string): string =>
    `<xhtml:link rel="alternate" hreflang="${language}" href="${escapeXml(url)}"/>`
  const alternates = [
    ...LOCALES.map((locale) => alternate(locale, `${origin}/${locale}${path}`)),
    alternate('x-default', origin + (path || '/')),
  ].join('')
  return LOCALES.map(
    (locale) => `<url>${element('loc', `${origin}/${locale}${path}`)}${alternates}</url>\n`,
  ).join('')
}

/** Shares runs of entries, none with over `pathsEach` paths, among files that the protocol allows. */
export function splitSitemap<Run extends { bytes: number }>(
  runs: Run[],
  pathsEach: number,
): Run[][] {
  const files: Run[][] = []
  let room = { addresses: 0, bytes: 0 }
  const addresses = pathsEach * LOCALES.length
  for (const run of runs) {
    if (addresses > room.addresses || run.bytes > room.bytes) {
      files.push([])
      room = { addresses: MAX_ADDRESSES, bytes: MAX_BYTES - (SITEMAP_START + SITEMAP_END).length }
    }
    files.at(-1)?.push(run)
    room = { addresses: room.addresses - addresses, bytes: room.bytes - run.bytes }
  }
  return files
}

/** A sitemap may list only what is under its own folder, so each stays at the root. */
export function sitemapIndex(origin: string, files: number): string {
  const entry = (_: unknown, index: number): string =>
    `<sitemap>${element('loc', `${origin}/sitemap.xml?page=${index + 1}`)}</sitemap>`
  return [
    XML_DECLARATION,
    '<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...Array.from({ length: files }, entry),
    '</sitemapindex>',
  ].join('\n')
}
