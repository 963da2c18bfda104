import type { LoaderFunctionArgs } from 'react-router-dom'
import { pageQuery } from '~/lib/page-query'
import { readSitemap } from '~/shop/audience/feeds/kept-sitemap'
import { servePacked } from '~/shop/audience/feeds/serve-packed'

export function loader({ request }: LoaderFunctionArgs): Promise<Response> {
  return servePacked(request, readSitemap(request, pageQuery(request).get('page')))
}
