import { LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { RadioGrid } from './radio-grid'

export function LanguageField(props: {
  value: Locale | undefined
  onChange: (language: Locale) => void
}): ReactElement {
  const t = useT()
  const choices = LOCALES.map((value) => ({ value, label: t('counter.language.name', { value }) }))
  return <RadioGrid legend={t('counter.language')} choices={choices} {...props} />
}
