'use client'

import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { FORMAT_LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import type { MessageValues } from '@vitrina/shared/i18n/translate'
import type { ReactNode } from 'react'
import { IntlProvider, useIntl } from 'react-intl'

type Say = (id: MessageId, values?: MessageValues) => string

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

/** Knows the `desk.*` and `translationFile.*` messages. */
export function useSay(): Say {
  const intl = useIntl()
  return (id, values) => intl.formatMessage({ id }, values, { ignoreTag: true })
}
