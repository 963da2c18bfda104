import { Grid } from '@chakra-ui/react'
import { UNCATEGORIZED } from '@vitrina/shared/catalog/catalog-terms'
import type { StaffProduct } from '@vitrina/shared/catalog/staff-views'
import { LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import { plainText, type RichText } from '@vitrina/shared/platform/rich-text'
import { useRef, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { SelectField } from '~/ui/select'
import { TextareaField } from '~/ui/text-field'
import type { Choices } from './choices'
import { NameFields } from './name-fields'
import type { SectionProps } from './product-draft'
import { reviseRichText } from './revise-rich-text'

type DescriptionFieldProps = {
  locale: Locale
  saved: RichText | null | undefined
  value: string
  onChange: (text: string) => void
}

/** Edits rich text as plain text, and says so before that costs any formatting. */
function DescriptionField(props: DescriptionFieldProps): ReactElement {
  const { locale, saved, value, onChange } = props
  const t = useT()
  const field = useRef<HTMLTextAreaElement>(null)

  function restore(): void {
    onChange(plainText(saved))
    field.current?.focus()
  }

  return (
    <Grid gap="2" alignContent="start">
      <TextareaField
        ref={field}
        label={t(`productForm.description.${locale}`)}
        lang={locale}
        rows={3}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      {reviseRichText(saved, value).losesFormatting && (
        <Alert
          tone="warning"
          action={
            <Button variant="outline" size="sm" onClick={restore}>
              {t('productForm.formatting.restore')}
            </Button>
          }
        >
          {t('productForm.formatting.lost')}
        </Alert>
      )}
    </Grid>
  )
}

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
      <NameFields
        name={draft.name}
        problems={problems}
        onChange={(locale, text) => write('name', locale, text)}
      />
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
