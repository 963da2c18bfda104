import { VARIANT_FIELDS } from '@vitrina/shared/catalog/variant-fields'
import { IMPORT_FIELDS, splitField } from '@vitrina/shared/operations/import-fields'
import type {
  ChangeValue,
  ImportChange,
  ImportPreview,
  PreviewItem,
} from '@vitrina/shared/operations/import-views'
import { sum } from '@vitrina/shared/platform/sum'
import { useChoices } from '~/admin/catalog/product-form/choices'
import { describeDiscount } from '@vitrina/shared/sales/describe-discount'
import { useMoment } from '~/lib/use-moment'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import type { ItemWords } from './item-list'

const STRUCTURE = ['options', 'optionValues', 'variant', 'sale'] as const

const LABELS_SHOWN = 12

/** As in "CH (2), M (1)". */
function labelsOf(variants: PreviewItem['variants']): string {
  const labels = variants.flatMap(({ label, stock }) =>
    label ? [stock === null ? label : `${label} (${stock})`] : [],
  )
  return labels.slice(0, LABELS_SHOWN).join(', ') + (labels.length > LABELS_SHOWN ? '…' : '')
}

/** How a preview's products, and what changes in them, are put into words. */
export function useProductWords({ newCategories }: ImportPreview): ItemWords<PreviewItem> {
  const t = useT()
  const money = useMoney()
  const moment = useMoment()
  const categories = [...(useChoices().data?.categories ?? []), ...newCategories]
  const categoryName = (slug: string): string | undefined =>
    categories.find((category) => category.slug === slug)?.name

  function wordSale([percent, first, last]: string[]): string {
    const dates = { first: first ? moment(first) : '', last: last ? moment(last) : '' }
    const when = first ? (last ? 'between' : 'since') : last ? 'until' : 'always'
    const gives = describeDiscount({ kind: 'sale', percent: Number(percent) }, { t, money })
    return `${gives} (${t(`discounts.${when}`, dates)})`
  }

  function wordValue(field: string, value: ChangeValue): string | null {
    if (value === null) return field === 'stock' ? t('importChecks.untracked') : null
    if (Array.isArray(value) && field === 'sale') return wordSale(value)
    if (Array.isArray(value)) return value.join(', ') || null
    if (typeof value === 'boolean') return t(value ? 'import.cell.yes' : 'import.cell.no')
    if (typeof value === 'string') return (field === 'category' && categoryName(value)) || value
    const { kind, unit } = VARIANT_FIELDS.find(({ name }) => name === field) ?? {}
    return kind === 'money' ? money(value) : [value, unit].join(' ').trim()
  }

  function wordAdded(label: string, { price, stock }: NonNullable<ImportChange['added']>): string {
    const units =
      stock === null ? t('importChecks.untracked') : t('importScreen.units', { count: stock })
    return [label, money(price), units].join(' · ')
  }

  function labelOf(field: string): string {
    const part = STRUCTURE.find((name) => name === field)
    if (part) return t(`importChecks.field.${part}`)
    const column = IMPORT_FIELDS.find((name) => name === field)
    return column ? t(`import.field.${splitField(column).base}`) : field
  }

  return {
    factsOf: ({ action, category, visible, variants }) => {
      const prices = variants.map(({ price }) => price)
      const stocks = variants.flatMap(({ stock }) => stock ?? [])
      // Of a product that the shop has, the file's prices and stock may not be taken.
      const isNew = action === 'create'
      const sale = variants.find((variant) => variant.sale)?.sale
      return [
        isNew && [...new Set([Math.min(...prices), Math.max(...prices)])].map(money).join(' – '),
        isNew && sale && wordSale([String(sale.percent), sale.startsAt ?? '', sale.endsAt ?? '']),
        variants.length > 1 && t('importScreen.variants', { count: variants.length }),
        isNew && labelsOf(variants),
        isNew && stocks.length > 0 && t('importScreen.units', { count: sum(stocks) }),
        isNew && stocks.length < variants.length && t('importChecks.isUnlimited'),
        !visible && t('importChecks.isHidden'),
        categoryName(category),
      ]
    },
    codesOf: ({ variants }) => variants.flatMap(({ sku, barcode }) => [sku, barcode]),
    wordChange: ({ field, locale, variant, from, to, added }) => ({
      label: [labelOf(field), locale && t(`importScreen.language.${locale}`), variant]
        .filter(Boolean)
        .join(' · '),
      from: wordValue(field, from),
      to: added ? wordAdded(String(to), added) : wordValue(field, to),
    }),
  }
}
