import { brandDrawingUrl } from '@vitrina/shared/content/brand'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import type { LoaderFunctionArgs } from 'react-router-dom'
import { preload } from '~/lib/preload'
import { requestLocale } from '~/lib/request-locale'

const ICONS = [
  { name: 'icon.png', sizes: '192x192', purpose: 'any' },
  { name: 'app-icon.png', sizes: '512x512', purpose: 'any' },
  { name: 'maskable-icon.png', sizes: '512x512', purpose: 'maskable' },
] as const

/** A browser asks for it without the cookie, and it holds only what shoppers see too. */
export async function loader({ request }: LoaderFunctionArgs): Promise<Response> {
  const { data: site } = await preload<SiteView>(request, '/api/shop/site')
  // A phone would take a stand-in's name and icon for the shop's new ones.
  if (!site) return new Response(null, { status: 503 })
  const { colors, version } = site.brand
  const manifest = {
    ...{ id: '/admin', start_url: '/admin', scope: '/admin', display: 'standalone' },
    ...{ name: site.name, short_name: site.name, lang: requestLocale(request) },
    ...{ theme_color: colors.background, background_color: colors.background },
    icons: ICONS.map(({ name, ...icon }) => ({
      src: brandDrawingUrl(name, version),
      type: 'image/png',
      ...icon,
    })),
  }
  return Response.json(manifest, { headers: { 'Content-Type': 'application/manifest+json' } })
}
