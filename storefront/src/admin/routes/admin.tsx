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
import { useHydrated } from '~/lib/use-hydrated'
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

/** Adds the staff's messages, and keeps their screens from being rendered on the server. */
export default function Admin(): ReactElement {
  return (
    <MoreMessages json={useLoaderData<typeof loader>()}>
      {useHydrated() ? <Outlet /> : <Waiting as="main" minH="100dvh" />}
    </MoreMessages>
  )
}
