import { VARIANT_FIELDS } from '@vitrina/shared/catalog/variant-fields'
import { IMPORT_FIELDS, splitField } from '@vitrina/shared/operations/import-fields'
import type {
  ChangeValue,
  ImportChange,
  ImportPreview,
  PreviewItem,
} from '@vitrina/shared/operations/import-views'
import { sum } from '@vitrina/shared/platform/sum'
import type { ReactElement } from 'react'
import { useChoices } from '~/admin/catalog/product-form/choices'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { ItemList, type WordedChange } from './item-list'

export function ProductItems({ preview }: { preview: ImportPreview }): ReactElement {
  const t = useT()
  const money = useMoney()
  const categories = useChoices().data?.categories
  const categoryName = (slug: string): string | undefined =>
    categories?.find((category) => category.slug === slug)?.name

  function factsOf({ category, variants }: PreviewItem): (string | false | undefined)[] {
    const prices = variants.map(({ price }) => price)
    const stocks = variants.flatMap(({ stock }) => stock ?? [])
    return [
      [...new Set([Math.min(...prices), Math.max(...prices)])].map(money).join(' – '),
      variants.length > 1 && t('importScreen.variants', { count: variants.length }),
      stocks.length > 0 && t('importScreen.units', { count: sum(stocks) }),
      categoryName(category),
    ]
  }

  function wordValue(field: string, value: ChangeValue): string | null {
    if (value === null) return null
    if (Array.isArray(value)) return value.join(', ') || null
    if (typeof value === 'boolean') return t(value ? 'import.cell.yes' : 'import.cell.no')
    if (typeof value === 'string') return (field === 'category' && categoryName(value)) || value
    const isMoney = VARIANT_FIELDS.some(({ name, kind }) => name === field && kind === 'money')
    return isMoney ? money(value) : String(value)
  }

  function wordChange({ field, locale, variant, from, to }: ImportChange): WordedChange {
    const column = IMPORT_FIELDS.find((name) => name === field)
    const label = [
      column ? t(`import.field.${splitField(column).base}`) : field,
      locale && t(`importScreen.language.${locale}`),
      variant,
    ]
    return {
      label: label.filter(Boolean).join(' · '),
      from: wordValue(field, from),
      to: wordValue(field, to),
    }
  }

  return (
    <ItemList preview={preview} wording="importScreen" factsOf={factsOf} wordChange={wordChange} />
  )
}
