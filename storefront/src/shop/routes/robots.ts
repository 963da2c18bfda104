import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { LoaderFunctionArgs } from 'react-router-dom'
import { publicOrigin } from '~/lib/public-origin'

const UNLISTED_PAGES = [
  '/account',
  '/cart',
  '/checkout',
  '/orders/',
  '/preview/',
  '/search',
  '/wishlist',
]
const PREFIXES = ['', ...LOCALES.map((locale) => `/${locale}`)]

export function loader({ request }: LoaderFunctionArgs): Response {
  const pages = PREFIXES.flatMap((prefix) => UNLISTED_PAGES.map((path) => prefix + path))
  const lines = [
    'User-agent: *',
    'Allow: /api/media/file/',
    ...['/admin', '/cms', '/api/', ...pages].map((path) => `Disallow: ${path}`),
    '',
    `Sitemap: ${publicOrigin(request)}/sitemap.xml`,
    '',
  ]
  return new Response(lines.join('\n'), {
    headers: { 'Content-Type': 'text/plain; charset=utf-8' },
  })
}
