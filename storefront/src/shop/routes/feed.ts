import type { LoaderFunctionArgs } from 'react-router-dom'
import { requestLocale } from '~/lib/request-locale'
import { readFeed } from '~/shop/audience/feeds/kept-feed'
import { servePacked } from '~/shop/audience/feeds/serve-packed'

export function loader({ request }: LoaderFunctionArgs): Promise<Response> {
  return servePacked(request, readFeed(request, requestLocale(request)))
}
