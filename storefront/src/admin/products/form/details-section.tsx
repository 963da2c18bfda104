import { Grid } from '@chakra-ui/react'
import { MAX_NAME_LENGTH, UNCATEGORIZED } from '@vitrina/shared/catalog/catalog-terms'
import type { StaffProduct } from '@vitrina/shared/catalog/staff-views'
import { LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { SelectField } from '~/ui/select'
import { TextField } from '~/ui/text-field'
import type { Choices } from './choices'
import { DescriptionField } from './description-field'
import type { SectionProps } from './product-draft'

type DetailsSectionProps = SectionProps & { saved: StaffProduct | undefined; choices: Choices }

export function DetailsSection({
  draft,
  edit,
  problems,
  saved,
  choices,
}: DetailsSectionProps): ReactElement {
  const t = useT()
  const uncategorized = choices.categories.find(({ slug }) => slug === UNCATEGORIZED)

  function write(field: 'name' | 'description', locale: Locale, text: string): void {
    edit((current) => ({ [field]: { ...current[field], [locale]: text } }))
  }

  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', md: '1fr 1fr' }} gap="4">
      {LOCALES.map((locale) => (
        <TextField
          key={locale}
          label={t(`productForm.name.${locale}`)}
          hint={locale === 'en' && t('productForm.oneLanguage')}
          error={problems[`name.${locale}`]}
          lang={locale}
          maxLength={MAX_NAME_LENGTH}
          value={draft.name[locale]}
          onChange={({ target }) => write('name', locale, target.value)}
        />
      ))}
      {LOCALES.map((locale) => (
        <DescriptionField
          key={locale}
          locale={locale}
          saved={saved?.description[locale]}
          value={draft.description[locale]}
          onChange={(text) => write('description', locale, text)}
        />
      ))}
      <SelectField
        label={t('products.category')}
        value={draft.category || uncategorized?.id}
        onChange={({ target: { value } }) => edit(() => ({ category: value }))}
      >
        {choices.categories.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
    </Grid>
  )
}
