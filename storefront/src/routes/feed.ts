import type { FeedBatch, FeedProduct } from '@vitrina/shared/discovery/discovery-views'
import { productFeedXml } from '@vitrina/shared/discovery/product-feed'
import type { SiteView } from '@vitrina/shared/settings/site-view'
import type { LoaderFunctionArgs } from 'react-router'
import { serveFile } from '~/features/discovery/serve-file'
import { api, withQuery } from '~/lib/api'
import { publicOrigin } from '~/lib/public-origin'
import { requestLocale } from '~/lib/request-locale'

export function loader({ request }: LoaderFunctionArgs): Promise<Response> {
  const locale = requestLocale(request)
  const { signal } = request

  return serveFile('application/xml; charset=utf-8', async () => {
    const site = await api<SiteView>(withQuery('/api/shop/site', { locale }), { signal })
    const products: FeedProduct[] = []
    let after: number | null = 0
    while (after !== null) {
      const batch: FeedBatch = await api(withQuery('/api/shop/feed', { after, locale }), { signal })
      products.push(...batch.products)
      after = batch.next
    }
    return productFeedXml({ ...site, locale, origin: publicOrigin(request) }, products)
  })
}
