import { MAX_NAME_LENGTH } from '@vitrina/shared/catalog/catalog-terms'
import { LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { TextField } from '~/ui/text-field'
import type { Problems } from './product-draft'

type NameFieldsProps = {
  name: Record<Locale, string>
  problems: Problems
  onChange: (locale: Locale, text: string) => void
}

/** One for each language, as cells of the caller's grid. */
export function NameFields({ name, problems, onChange }: NameFieldsProps): ReactElement[] {
  const t = useT()
  return LOCALES.map((locale) => (
    <TextField
      key={locale}
      label={t(`productForm.name.${locale}`)}
      hint={locale === 'en' && t('productForm.oneLanguage')}
      error={problems[`name.${locale}`]}
      lang={locale}
      maxLength={MAX_NAME_LENGTH}
      value={name[locale]}
      onChange={({ target }) => onChange(locale, target.value)}
    />
  ))
}
