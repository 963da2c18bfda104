import type { SitemapView } from '@vitrina/shared/discovery/discovery-views'
import { sitemapXml } from '@vitrina/shared/discovery/sitemap'
import type { LoaderFunctionArgs } from 'react-router'
import { serveFile } from '~/features/discovery/serve-file'
import { api } from '~/lib/api'
import { publicOrigin } from '~/lib/public-origin'

export function loader({ request }: LoaderFunctionArgs): Promise<Response> {
  return serveFile('application/xml; charset=utf-8', async () => {
    const view = await api<SitemapView>('/api/shop/sitemap', { signal: request.signal })
    return sitemapXml(publicOrigin(request), view)
  })
}
