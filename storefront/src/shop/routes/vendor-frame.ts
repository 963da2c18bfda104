import type { SiteView } from '@vitrina/shared/operations/site-view'
import { ANALYTICS_VENDORS } from '@vitrina/shared/settings/analytics-ids'
import type { LoaderFunctionArgs } from 'react-router-dom'
import { POLICY_HEADER } from '~/lib/content-policy'
import { preload } from '~/lib/preload'
import { framePolicy } from '~/shop/audience/analytics/frame-policy'

/** The empty page that an analytics vendor's script runs in. Only a connected vendor has one. */
export async function loader({ request, params }: LoaderFunctionArgs): Promise<Response> {
  const { data: site } = await preload<SiteView>(request, '/api/shop/site')
  const vendor = ANALYTICS_VENDORS.find((name) => name === params.vendor)
  if (!vendor || !site?.analytics?.[vendor]) return new Response(null, { status: site ? 404 : 503 })

  const headers = {
    [POLICY_HEADER]: framePolicy(vendor),
    'Content-Type': 'text/html; charset=utf-8',
    'X-Robots-Tag': 'noindex',
  }
  return new Response(`<!doctype html><title>${vendor}</title>`, { headers })
}
