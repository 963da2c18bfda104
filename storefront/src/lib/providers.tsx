import { ChakraProvider } from '@chakra-ui/react'
import { FORMAT_LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import type { SiteView } from '@vitrina/shared/settings/site-view'
import { useMemo, type PropsWithChildren, type ReactElement } from 'react'
import { IntlProvider } from 'react-intl'
import { SWRConfig } from 'swr'
import { system } from '~/theme/system'
import { Toaster } from '~/ui/toaster'
import type { Preloaded } from './preload'
import { SiteContext } from './site-context'
import { swrConfig } from './swr-config'
import { usePreloaded } from './use-preloaded'

export type RootData = {
  locale: Locale
  messages: Record<string, string>
  origin: string
  site: Preloaded<SiteView>
}

type ProvidersProps = PropsWithChildren<{ root: RootData }>

function SiteProvider({ root, children }: ProvidersProps): ReactElement {
  const { data: site } = usePreloaded(root.site)
  const value = useMemo(() => ({ site, origin: root.origin }), [site, root.origin])
  const wording = site?.wording
  const messages = useMemo<RootData['messages']>(
    () => ({ ...root.messages, ...wording }),
    [root.messages, wording],
  )
  return (
    // Every date is on the shop's clock, so the server and any browser write the same one.
    <IntlProvider
      locale={FORMAT_LOCALES[root.locale]}
      messages={messages}
      timeZone={site?.timeZone ?? 'UTC'}
    >
      <SiteContext value={value}>{children}</SiteContext>
      <Toaster />
    </IntlProvider>
  )
}

export function Providers({ root, children }: ProvidersProps): ReactElement {
  return (
    <ChakraProvider value={system}>
      <SWRConfig value={swrConfig}>
        <SiteProvider root={root}>{children}</SiteProvider>
      </SWRConfig>
    </ChakraProvider>
  )
}
