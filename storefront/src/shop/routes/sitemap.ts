import type { SitemapView } from '@vitrina/shared/audience/feed-views'
import type { LoaderFunctionArgs } from 'react-router-dom'
import { api } from '~/lib/api'
import { publicOrigin } from '~/lib/public-origin'
import { serveFile } from '~/shop/audience/feeds/serve-file'
import { sitemapXml } from '~/shop/audience/feeds/sitemap'

export function loader({ request }: LoaderFunctionArgs): Promise<Response> {
  return serveFile('application/xml; charset=utf-8', async () => {
    const view = await api<SitemapView>('/api/shop/sitemap', { signal: request.signal })
    return sitemapXml(publicOrigin(request), view)
  })
}
