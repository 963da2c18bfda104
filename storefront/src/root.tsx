import { brandDrawingUrl, DEFAULT_LOOK } from '@vitrina/shared/content/brand'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import { useEffect, type PropsWithChildren, type ReactElement } from 'react'
import {
  Links,
  Outlet,
  Scripts,
  ScrollRestoration,
  useRouteLoaderData,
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
import { lookCss } from './theme/look-css'
import { KeptTaps } from './ui/kept-taps'

type DocumentData = RootData & { lookCss: string; appIcon?: string }

export async function loader({ request }: LoaderFunctionArgs): Promise<DocumentData> {
  const locale = requestLocale(request)
  const site = await preload<SiteView>(request, '/api/shop/site')
  return {
    locale,
    messages: messagesToSend(request, locale),
    origin: publicOrigin(request),
    site,
    lookCss: lookCss(site.data?.brand ?? DEFAULT_LOOK),
    appIcon: site.data && brandDrawingUrl('app-icon.png', site.data.brand.version),
  }
}

/** Only on a reload of the same page, or for another language, which another tab may have chosen. */
export function shouldRevalidate({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return isLanguageChanging(currentUrl, nextUrl) || currentUrl.href === nextUrl.href
}

let lastRootData: DocumentData | undefined

/** The router drops this data when loading it again fails, and the error page still needs it. */
function useRootData(): DocumentData | undefined {
  const loaded = useRouteLoaderData<typeof loader>('root')
  useEffect(() => {
    lastRootData = loaded ?? lastRootData
  }, [loaded])
  return loaded ?? lastRootData
}

export function Layout({ children }: PropsWithChildren): ReactElement {
  const root = useRootData()
  const brand = root?.site.data?.brand
  return (
    <html lang={root?.locale}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content={brand?.colors.background} />
        <link rel="icon" href={brand?.faviconUrl ?? '/favicon.svg'} />
        {root?.appIcon && <link rel="apple-touch-icon" href={root.appIcon} />}
        <Links />
        <style>{root?.lookCss}</style>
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
