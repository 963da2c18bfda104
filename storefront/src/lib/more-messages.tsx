import type { ParsedMessages } from '@vitrina/shared/i18n/parse-messages'
import { useMemo, type PropsWithChildren, type ReactElement } from 'react'
import { IntlProvider, useIntl } from 'react-intl'

type MoreMessagesProps = PropsWithChildren<{
  /** As one text, since the router would take far longer to encode their thousands of parts. */
  json: string
}>

/** Adds the messages that only some pages need. An editor's wording of them still wins. */
export function MoreMessages({ json, children }: MoreMessagesProps): ReactElement {
  const { locale, timeZone, messages: known } = useIntl()
  const messages = useMemo(
    () => Object.assign({}, JSON.parse(json) as ParsedMessages, known),
    [json, known],
  )
  return (
    <IntlProvider locale={locale} timeZone={timeZone} messages={messages}>
      {children}
    </IntlProvider>
  )
}
