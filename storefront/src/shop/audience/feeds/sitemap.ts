import type { SitemapView } from '@vitrina/shared/audience/feed-views'
import { pagePath } from '@vitrina/shared/content/page-view'
import { BLOG_PATH, postPath } from '@vitrina/shared/content/post-view'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { element, escapeXml, XML_DECLARATION } from './xml'

const FIXED_PATHS = ['', '/products', '/collections', '/about', '/contact']

function entriesOf(origin: string, path: string): string[] {
  const alternate = (language: string, url: string): string =>
    `<xhtml:link rel="alternate" hreflang="${language}" href="${escapeXml(url)}"/>`
  const alternates = [
    ...LOCALES.map((locale) => alternate(locale, `${origin}/${locale}${path}`)),
    alternate('x-default', origin + (path || '/')),
  ].join('')
  return LOCALES.map(
    (locale) => `<url>${element('loc', `${origin}/${locale}${path}`)}${alternates}</url>`,
  )
}

export function sitemapXml(origin: string, view: SitemapView): string {
  const { products, categories, pages, posts } = view
  const paths = [
    ...FIXED_PATHS,
    ...pages.map(pagePath),
    ...(posts.length > 0 ? [BLOG_PATH, ...posts.map(postPath)] : []),
    ...categories.map((category) => `/products?${new URLSearchParams({ category })}`),
    ...products.map((id) => `/products/${id}`),
  ]
  return [
    XML_DECLARATION,
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...paths.flatMap((path) => entriesOf(origin, path)),
    '</urlset>',
  ].join('\n')
}
