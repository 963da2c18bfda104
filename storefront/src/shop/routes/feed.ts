import type { FeedBatch, FeedProduct } from '@vitrina/shared/audience/feed-views'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import type { LoaderFunctionArgs } from 'react-router-dom'
import { api, withQuery } from '~/lib/api'
import { publicOrigin } from '~/lib/public-origin'
import { requestLocale } from '~/lib/request-locale'
import { productFeedXml } from '~/shop/audience/feeds/product-feed'
import { serveFile } from '~/shop/audience/feeds/serve-file'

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
