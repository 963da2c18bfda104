import { adminCatalog } from '@vitrina/shared/i18n/catalogs'
import { parseCatalog, type ParsedMessages } from '@vitrina/shared/i18n/parse-messages'
import { useMemo, type ReactElement } from 'react'
import { IntlProvider, useIntl } from 'react-intl'
import {
  Outlet,
  useLoaderData,
  type LoaderFunctionArgs,
  type ShouldRevalidateFunctionArgs,
} from 'react-router-dom'
import { requestLocale } from '~/lib/request-locale'
import { useHydrated } from '~/lib/use-hydrated'
import { Waiting } from '../ui/waiting'

const parsed = parseCatalog(adminCatalog)

/** As one text, since the router would take far longer to encode their thousands of parts. */
export function loader({ request }: LoaderFunctionArgs): string {
  return JSON.stringify(parsed[requestLocale(request)])
}

/** A change of language reloads the same address. */
export function shouldRevalidate({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return currentUrl.href === nextUrl.href
}

/** Adds the staff's messages, and keeps their screens from being rendered on the server. */
export default function Admin(): ReactElement {
  const { locale, timeZone, messages: shopMessages } = useIntl()
  const adminMessages = useLoaderData<typeof loader>()
  const messages = useMemo(
    () => Object.assign({}, shopMessages, JSON.parse(adminMessages) as ParsedMessages),
    [shopMessages, adminMessages],
  )
  return (
    <IntlProvider locale={locale} timeZone={timeZone} messages={messages}>
      {useHydrated() ? <Outlet /> : <Waiting as="main" minH="100dvh" />}
    </IntlProvider>
  )
}
