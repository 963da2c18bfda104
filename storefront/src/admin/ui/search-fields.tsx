import { Grid } from '@chakra-ui/react'
import { LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import {
  SEARCH_TEXT_LIMITS,
  SEARCH_TEXTS,
  type SearchText,
} from '@vitrina/shared/platform/search-texts'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { TextareaField, TextField } from '~/ui/text-field'

type SearchFieldsProps = {
  values: Record<SearchText, Record<Locale, string>>
  /** By path, as in `searchTitle.es`. */
  problems: Partial<Record<string, string>>
  onChange: (text: SearchText, locale: Locale, value: string) => void
}

/** A page's search title and description, in both languages. */
export function SearchFields({ values, problems, onChange }: SearchFieldsProps): ReactElement {
  const t = useT()

  function field(text: SearchText, locale: Locale): ReactElement {
    const Field = text === 'searchTitle' ? TextField : TextareaField
    return (
      <Field
        key={`${text}.${locale}`}
        label={t(`addresses.${text}.${locale}`)}
        hint={locale === 'en' && t(`addresses.${text}.hint`)}
        error={problems[`${text}.${locale}`]}
        lang={locale}
        maxLength={SEARCH_TEXT_LIMITS[text]}
        value={values[text][locale]}
        onChange={({ target }: { target: { value: string } }) =>
          onChange(text, locale, target.value)
        }
      />
    )
  }

  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', md: '1fr 1fr' }} gap="4">
      {SEARCH_TEXTS.flatMap((text) => LOCALES.map((locale) => field(text, locale)))}
    </Grid>
  )
}
