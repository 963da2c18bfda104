import type { SiteView } from '@vitrina/shared/operations/site-view'
import { useEffect, type PropsWithChildren, type ReactElement } from 'react'
import {
  Links,
  Outlet,
  Scripts,
  ScrollRestoration,
  useRouteLoaderData,
  type LinkDescriptor,
  type LoaderFunctionArgs,
  type ShouldRevalidateFunctionArgs,
} from 'react-router-dom'
import { isLanguageChanging } from './lib/locale-path'
import { preload } from './lib/preload'
import { publicOrigin } from './lib/public-origin'
import { requestLocale } from './lib/request-locale'
import { messagesToSend } from './lib/shop-messages'
import { Providers, type RootData } from './providers'
import { RouteError } from './shop/layout/route-error'
import { fontFaces } from './theme/fonts'
import { KeptTaps } from './ui/kept-taps'

export async function loader({ request }: LoaderFunctionArgs): Promise<RootData> {
  const locale = requestLocale(request)
  return {
    locale,
    messages: messagesToSend(request, locale),
    origin: publicOrigin(request),
    site: await preload<SiteView>(request, '/api/shop/site'),
  }
}

/** Only on a reload of the same page, or for another language, which another tab may have chosen. */
export function shouldRevalidate({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return isLanguageChanging(currentUrl, nextUrl) || currentUrl.href === nextUrl.href
}

export const links = (): LinkDescriptor[] => [
  { rel: 'icon', href: '/favicon.svg', type: 'image/svg+xml' },
]

let lastRootData: RootData | undefined

/** The router drops this data when loading it again fails, and the error page still needs it. */
function useRootData(): RootData | undefined {
  const loaded = useRouteLoaderData<typeof loader>('root')
  useEffect(() => {
    lastRootData = loaded ?? lastRootData
  }, [loaded])
  return loaded ?? lastRootData
}

export function Layout({ children }: PropsWithChildren): ReactElement {
  const root = useRootData()
  return (
    <html lang={root?.locale}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <Links />
        <style>{fontFaces}</style>
      </head>
      <body>
        {root && (
          <Providers root={root}>
            <KeptTaps />
            {children}
          </Providers>
        )}
        <ScrollRestoration />
        <Scripts />
      </body>
    </html>
  )
}

export default function Root(): ReactElement {
  return <Outlet />
}

export function ErrorBoundary(): ReactElement {
  return (
    <main>
      <RouteError />
    </main>
  )
}
