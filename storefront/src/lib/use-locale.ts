import { DEFAULT_LOCALE, isLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { useIntl } from 'react-intl'

export function useLocale(): Locale {
  const language = useIntl().locale.slice(0, 2)
  return isLocale(language) ? language : DEFAULT_LOCALE
}
