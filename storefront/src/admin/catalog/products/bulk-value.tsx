import { MAX_PERCENT, MIN_PERCENT } from '@vitrina/shared/catalog/bulk-change'
import type { ReactElement } from 'react'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { SelectField } from '~/ui/select'
import { TextField } from '~/ui/text-field'
import { useChoices } from '../product-form/choices'
import type { BulkAction } from './bulk-actions'

type BulkValueProps = {
  action: BulkAction
  value: string
  isWrong: boolean
  onChange: (value: string) => void
}

/** The field that an action needs, if it needs one. */
export function BulkValue({
  action,
  value,
  isWrong,
  onChange,
}: BulkValueProps): ReactElement | null {
  const t = useT()
  const errorMessage = useErrorMessage()
  const choices = useChoices()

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
