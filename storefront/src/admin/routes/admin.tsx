import {
  adminCatalog,
  orderPageCatalog,
  promotionCatalog,
  signInCatalog,
} from '@vitrina/shared/i18n/catalogs'
import { parseCatalog } from '@vitrina/shared/i18n/parse-messages'
import type { ReactElement } from 'react'
import {
  Outlet,
  useLoaderData,
  type LoaderFunctionArgs,
  type ShouldRevalidateFunctionArgs,
} from 'react-router-dom'
import { MoreMessages } from '~/lib/more-messages'
import { requestLocale } from '~/lib/request-locale'
import { useShopName } from '~/lib/site-context'
import { useHydrated } from '~/lib/use-hydrated'
import { useTappedPush } from '../app/use-service-worker'
import { Waiting } from '../ui/waiting'

const parsed = parseCatalog({
  ...adminCatalog,
  ...orderPageCatalog,
  ...promotionCatalog,
  ...signInCatalog,
})

export function loader({ request }: LoaderFunctionArgs): string {
  return JSON.stringify(parsed[requestLocale(request)])
}

/** A change of language reloads the same address. */
export function shouldRevalidate({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return currentUrl.href === nextUrl.href
}

function Screens(): ReactElement {
  useTappedPush()
  return <Outlet />
}

/** Adds the staff's messages, and keeps their screens from being rendered on the server. */
export default function Admin(): ReactElement {
  return (
    <MoreMessages json={useLoaderData<typeof loader>()}>
      <link rel="manifest" href="/admin/manifest.webmanifest" />
      <meta name="apple-mobile-web-app-title" content={useShopName()} />
      {useHydrated() ? <Screens /> : <Waiting as="main" minH="100dvh" />}
    </MoreMessages>
  )
}
