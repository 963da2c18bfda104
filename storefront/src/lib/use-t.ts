import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { useCallback } from 'react'
import { useIntl } from 'react-intl'

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- react-intl takes its ids only this way
  namespace FormatjsIntl {
    interface Message {
      ids: MessageId
    }
  }
}

export type Translate = (id: MessageId, values?: Record<string, string | number>) => string

/** Messages as plain text. For one with markup, use `FormattedMessage`. */
export function useT(): Translate {
  const intl = useIntl()
  return useCallback((id, values) => intl.formatMessage({ id }, values), [intl])
}
