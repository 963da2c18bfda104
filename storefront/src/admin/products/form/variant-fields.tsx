import { Grid } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Checkbox } from '~/ui/choice'
import { TextField } from '~/ui/text-field'
import type { Problems, VariantDraft } from './product-draft'

type VariantFieldsProps = {
  variant: VariantDraft
  index: number
  problems: Problems
  showsExtras: boolean
  onChange: (change: Partial<VariantDraft>) => void
}

export function VariantFields(props: VariantFieldsProps): ReactElement {
  const { variant, index, problems, showsExtras, onChange } = props
  const t = useT()
  const problemAt = (path: string): string | undefined => problems[`variants.${index}.${path}`]

  return (
    <Grid templateColumns="1fr 1fr" gap="3" flex="1" minW="0">
      <TextField
        label={t('products.price')}
        error={problemAt('price')}
        inputMode="decimal"
        placeholder="0.00"
        value={variant.price}
        onChange={({ target }) => onChange({ price: target.value })}
      />
      <TextField
        label={t('products.stock')}
        error={problemAt('stock.count')}
        inputMode="numeric"
        placeholder={variant.isTracked ? '0' : t('products.untracked')}
        disabled={!variant.isTracked}
        value={variant.isTracked ? variant.stock : ''}
        onChange={({ target }) => onChange({ stock: target.value })}
      />
      {(showsExtras || problemAt('compareAtPrice') || problemAt('sku')) && (
        <>
          <TextField
            label={t('productForm.compareAtPrice')}
            hint={index === 0 && t('productForm.compareAtPriceHint')}
            error={problemAt('compareAtPrice')}
            inputMode="decimal"
            value={variant.compareAtPrice}
            onChange={({ target }) => onChange({ compareAtPrice: target.value })}
          />
          <TextField
            label={t('productForm.sku')}
            error={problemAt('sku')}
            value={variant.sku}
            onChange={({ target }) => onChange({ sku: target.value })}
          />
          <Grid gridColumn="1 / -1" fontSize="sm">
            <Checkbox
              label={t('productForm.track')}
              checked={variant.isTracked}
              onChange={({ target }) => onChange({ isTracked: target.checked })}
            />
          </Grid>
        </>
      )}
    </Grid>
  )
}
