import type { SitemapView } from '@vitrina/shared/discovery/discovery-views'
import type { Payload } from 'payload'
import { articles, LIVE } from '../content/stored-articles'
import { listings } from '../listings/listing'

export async function showSitemap(payload: Payload): Promise<SitemapView> {
  const [products, categories, pages, posts] = await Promise.all([
    listings(payload).distinct('_id', { visible: true }),
    listings(payload).distinct('category.slug', { visible: true }),
    articles(payload, 'pages').distinct('slug', LIVE),
    articles(payload, 'posts').distinct('slug', LIVE),
  ])
  return {
    products,
    categories,
    pages: pages.flatMap((slug) => slug ?? []),
    posts: posts.flatMap((slug) => slug ?? []),
  }
}
