import { MAX_PERCENT, MIN_PERCENT } from '@vitrina/shared/catalog/bulk-change'
import { MAX_NAME_LENGTH } from '@vitrina/shared/catalog/catalog-terms'
import { textIn } from '@vitrina/shared/i18n/locales'
import type { ReactElement } from 'react'
import { useErrorMessage } from '~/lib/use-error-message'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { SelectField } from '~/ui/select'
import { TextField } from '~/ui/text-field'
import { useCollections } from '../collections/use-collections'
import { useChoices } from '../product-form/choices'
import { NEW_COLLECTION, type BulkAction, type BulkInput } from './bulk-actions'

type BulkValueProps = {
  action: BulkAction
  input: BulkInput
  isWrong: boolean
  onChange: (input: BulkInput) => void
}

function CollectionChoice({ action, input, isWrong, onChange }: BulkValueProps): ReactElement {
  const t = useT()
  const locale = useLocale()
  const errorMessage = useErrorMessage()
  const { data, error } = useCollections()
  const isNew = input.value === NEW_COLLECTION
  const mistake = isWrong && !isNew ? t('field.choice') : undefined
  return (
    <>
      <SelectField
        label={t('collections.one')}
        error={error ? errorMessage(error) : mistake}
        value={input.value}
        onChange={({ target }) => onChange({ ...input, value: target.value })}
      >
        <option value="">{t('products.bulk.chooseCollection')}</option>
        {action === 'collect' && (
          <option value={NEW_COLLECTION}>{t('products.bulk.newCollection')}</option>
        )}
        {data?.items.map(({ id, name }) => (
          <option key={id} value={id}>
            {textIn(locale, name)}
          </option>
        ))}
      </SelectField>
      {isNew && (
        <TextField
          label={t(`productForm.name.${locale}`)}
          hint={t('products.bulk.newCollectionHint')}
          error={isWrong ? t('field.required') : undefined}
          maxLength={MAX_NAME_LENGTH}
          value={input.name}
          onChange={({ target }) => onChange({ ...input, name: target.value })}
        />
      )}
    </>
  )
}

/** The field that an action needs, if it needs one. */
export function BulkValue(props: BulkValueProps): ReactElement | null {
  const { action, input, isWrong } = props
  const { value } = input
  const onChange = (value: string): void => props.onChange({ ...input, value })
  const t = useT()
  const errorMessage = useErrorMessage()
  const choices = useChoices()

  if (action === 'collect' || action === 'uncollect') return <CollectionChoice {...props} />
  if (action === 'tag' || action === 'untag') {
    return (
      <TextField
        label={t('productForm.tags')}
        hint={t(`products.bulk.${action}Hint`)}
        error={isWrong ? t(value.trim() ? 'field.tags' : 'field.required') : undefined}
        autoCapitalize="none"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    )
  }
  if (action === 'category') {
    const mistake = isWrong ? t('field.choice') : undefined
    return (
      <SelectField
        label={t('products.category')}
        error={choices.error ? errorMessage(choices.error) : mistake}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      >
        <option value="">{t('products.bulk.chooseCategory')}</option>
        {choices.data?.categories.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
    )
  }
  if (action !== 'price' && action !== 'lower' && action !== 'raise') return null

  const limit = action === 'lower' ? -MIN_PERCENT : MAX_PERCENT
  const mistake = action === 'price' ? t('field.amount') : t('products.bulk.badPercent', { limit })
  return (
    <TextField
      label={t(action === 'price' ? 'products.price' : 'products.bulk.percent')}
      hint={t('products.bulk.priceHint')}
      error={isWrong ? mistake : undefined}
      inputMode="decimal"
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  )
}
