'use client'

import { FORMAT_LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import type { MessageId } from '@vitrina/shared/messages/catalogs'
import type { MessageValues } from '@vitrina/shared/messages/translate'
import type { ReactNode } from 'react'
import { IntlProvider, useIntl } from 'react-intl'

export type Say = (id: MessageId, values?: MessageValues) => string

interface Props {
  language: Locale
  messages: Record<string, string>
  children: ReactNode
}

export function SayProvider({ language, messages, children }: Props): ReactNode {
  return (
    <IntlProvider locale={FORMAT_LOCALES[language]} messages={messages}>
      {children}
    </IntlProvider>
  )
}

/** Knows the `desk.*` and `exchange.*` messages. */
export function useSay(): Say {
  const intl = useIntl()
  return (id, values) => intl.formatMessage({ id }, values, { ignoreTag: true })
}
