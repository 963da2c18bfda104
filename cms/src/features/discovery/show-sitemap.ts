import type { SitemapView } from '@vitrina/shared/discovery/discovery-views'
import type { Payload } from 'payload'
import { listings } from '../listings/listing'

export async function showSitemap(payload: Payload): Promise<SitemapView> {
  const [products, categories, pages] = await Promise.all([
    listings(payload).distinct('_id', { visible: true }),
    listings(payload).distinct('category.slug', { visible: true }),
    payload.find({
      collection: 'pages',
      where: { _status: { equals: 'published' } },
      select: { slug: true },
      pagination: false,
    }),
  ])
  return { products, categories, pages: pages.docs.flatMap(({ slug }) => slug ?? []) }
}
