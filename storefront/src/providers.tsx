import { ChakraProvider } from '@chakra-ui/react'
import { FORMAT_LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import type { ParsedMessages } from '@vitrina/shared/i18n/parse-messages'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import { useMemo, useSyncExternalStore, type PropsWithChildren, type ReactElement } from 'react'
import { createIntl, createIntlCache, RawIntlProvider, type IntlConfig } from 'react-intl'
import { SWRConfig, type SWRConfiguration } from 'swr'
import { api } from './lib/api'
import { isTemporary } from './lib/api-error'
import type { Preloaded } from './lib/preload'
import { shopMessages } from './lib/shop-messages'
import { SiteContext } from './lib/site-context'
import { useFreshPrices } from './lib/use-fresh-prices'
import { usePreloaded } from './lib/use-preloaded'
import { getSystem } from './theme/system'
import { useDialogHistory } from './ui/close-on-back'
import { currentToast, subscribeToToasts } from './ui/toast'
import { ToastCard } from './ui/toast-card'
import { useOfflineGuard } from './ui/use-offline-guard'

const LONGEST_WAIT_MS = 10_000

const swrConfig: SWRConfiguration = {
  fetcher: (path: string) => api(path),
  shouldRetryOnError: isTemporary,
  // SWR's own waits grow to many minutes, and a page should come back soon after the shop does.
  onErrorRetry: (_error, _key, _config, revalidate, options) => {
    const wait = Math.min(500 * 2 ** options.retryCount, LONGEST_WAIT_MS)
    setTimeout(() => void revalidate(options), wait)
  },
}

/** The live region is there from the start, or screen readers would miss the first notice. */
function Toaster(): ReactElement {
  useOfflineGuard()
  const notice = useSyncExternalStore(subscribeToToasts, currentToast, () => null)
  return <div aria-live="polite">{notice && <ToastCard notice={notice} />}</div>
}

export type RootData = {
  locale: Locale
  /** Left out where the browser gets them as a file. */
  messages?: ParsedMessages
  origin: string
  site: Preloaded<SiteView>
}

type ProvidersProps = PropsWithChildren<{ root: RootData }>

/** Shared by every page that a server renders. It is keyed by a message's text, not by its id. */
const formatters = createIntlCache()

function SiteProvider({ root, children }: ProvidersProps): ReactElement {
  const { data: site } = usePreloaded(root.site)
  useFreshPrices(site?.pricesChangeAt)
  const value = useMemo(() => ({ site, origin: root.origin }), [site, root.origin])
  const { locale, messages = shopMessages[locale] } = root
  // Every date is on the shop's clock, so the server and any browser write the same one.
  const { parsedWording: wording, timeZone = 'UTC' } = site ?? {}
  const intl = useMemo(
    () =>
      createIntl(
        {
          locale: FORMAT_LOCALES[locale],
          messages: Object.assign({}, messages, wording) as IntlConfig['messages'],
          timeZone,
        },
        formatters,
      ),
    [locale, messages, wording, timeZone],
  )
  return (
    <RawIntlProvider value={intl}>
      <SiteContext value={value}>{children}</SiteContext>
      <Toaster />
    </RawIntlProvider>
  )
}

export function Providers({ root, children }: ProvidersProps): ReactElement {
  useDialogHistory()
  return (
    <ChakraProvider value={getSystem()}>
      <SWRConfig value={swrConfig}>
        <SiteProvider root={root}>{children}</SiteProvider>
      </SWRConfig>
    </ChakraProvider>
  )
}
