import { Grid } from '@chakra-ui/react'
import { VARIANT_FIELD_NAMES } from '@vitrina/shared/catalog/variant-fields'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import {
  REPEATABLE_COLUMNS,
  splitField,
  type ImportField,
} from '@vitrina/shared/operations/import-fields'
import type { ImportPreview } from '@vitrina/shared/operations/import-views'
import { DECIMAL_MARKS } from '@vitrina/shared/operations/numbers'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { SelectField } from '~/ui/select'
import { CategoryMapping } from './category-mapping'
import type { FieldChoice } from './column-mapping'
import { ConfirmPanel } from './confirm-panel'
import type { Editing } from './editing'
import { FileQuestions, isUndecided, MARK_NAMES } from './file-questions'
import { importPath, type Choices } from './import-api'
import { productChecks } from './product-checks'
import { ProductItems } from './product-items'
import { Review, type ReviewParts } from './review'
import { useReview, type ChosenFileProps } from './use-review'

function ReadingFields({ preview, choices, choose }: Editing): ReactElement {
  const t = useT()
  const decimal = choices.decimal ?? preview.decimal
  return (
    <Grid templateColumns={{ md: '1fr 1fr' }} gap="4">
      <SelectField
        label={t('importScreen.language')}
        value={choices.locale ?? preview.locale}
        onChange={({ target }) => choose({ locale: LOCALES[target.selectedIndex] })}
      >
        {LOCALES.map((locale) => (
          <option key={locale} value={locale}>
            {t(`importScreen.language.${locale}`)}
          </option>
        ))}
      </SelectField>
      {decimal && !preview.decimalIsAmbiguous && (
        <SelectField
          label={t('importScreen.decimal')}
          value={decimal}
          onChange={({ target }) => choose({ decimal: DECIMAL_MARKS[target.selectedIndex] })}
        >
          {DECIMAL_MARKS.map((mark) => (
            <option key={mark} value={mark}>
              {t(`importScreen.decimal.${MARK_NAMES[mark]}`)}
            </option>
          ))}
        </SelectField>
      )}
    </Grid>
  )
}

type ProductReviewProps = ChosenFileProps & { onStarted: (id: string) => void }

export function ProductReview({ onStarted, ...chosen }: ProductReviewProps): ReactElement {
  const t = useT()
  const review = useReview<ImportPreview, Choices>(chosen, (action, language, choices) =>
    importPath(action, language, { ...choices, images: false, markNew: false }),
  )
  const { file, choices, choose, isStale } = review

  function toChoice(field: ImportField): FieldChoice<ImportField> {
    const { base, locale } = splitField(field)
    const name = t(`import.field.${base}`)
    const label = locale ? `${name} (${t(`importScreen.language.${locale}`)})` : name
    return { field, label, repeats: REPEATABLE_COLUMNS.includes(field) }
  }

  function partsOf(preview: ImportPreview): ReviewParts<ImportField> {
    const editing = { preview, choices, choose }
    return {
      detected: t(`importScreen.language.${preview.locale}`),
      questions: <FileQuestions {...editing} />,
      asked: 'priceChosen',
      isUndecided: isUndecided(editing),
      checks: !isUndecided(editing) && productChecks(editing),
      confirm: (
        <ConfirmPanel
          {...editing}
          file={file}
          isStale={isStale}
          onStarted={onStarted}
          onOutdated={review.retry}
        />
      ),
      details: (
        <>
          <ProductItems preview={preview} />
          {preview.categories.length > 0 && <CategoryMapping {...editing} />}
        </>
      ),
      // The preview lists its layout's fields, but a variant's can be mapped in any layout.
      fields: [...new Set([...preview.fields, ...VARIANT_FIELD_NAMES])].map(toChoice),
      reading: <ReadingFields {...editing} />,
    }
  }

  return (
    <Review review={review} wording="importScreen">
      {partsOf}
    </Review>
  )
}
