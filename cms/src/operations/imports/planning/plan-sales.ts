import type { Locale } from '@vitrina/shared/i18n/locales'
import type {
  CatalogProduct,
  ImportVariant,
  TimedSale,
} from '@vitrina/shared/operations/import-item'
import type { ImportChange } from '@vitrina/shared/operations/import-views'
import type { ProductDocument } from '../../../modules/catalog/store/products'
import type { SalesByVariant } from '../../../modules/sales/store/imported-sales'
import { labelOf } from './list-changes'

/** The imported sales of one product's variants. */
export type SalesPlan = Record<'before' | 'after', SalesByVariant>

/** A start that has passed is as good as none, so a file says the same before and after it. */
function valueOf(sale: TimedSale | undefined): string[] | null {
  if (!sale) return null
  const { percent, startsAt, endsAt } = sale
  return [
    String(percent),
    startsAt && new Date(startsAt) > new Date() ? startsAt : '',
    endsAt ?? '',
  ]
}

const isSame = (one?: TimedSale, other?: TimedSale): boolean =>
  String(valueOf(one)) === String(valueOf(other))

/** Undefined when the file changes none. A variant that it says nothing of keeps its sale. */
export function planSales(
  { variants }: ProductDocument,
  given: ImportVariant['sale'][],
  held: SalesByVariant,
): SalesPlan | undefined {
  const plan: SalesPlan = { before: {}, after: {} }
  for (const [at, { id }] of variants.entries()) {
    const [had, said] = [held[id], given[at]]
    const has = said === undefined || isSame(had, said ?? undefined) ? had : said
    if (had) plan.before[id] = had
    if (has) plan.after[id] = has
  }
  return variants.some(({ id }) => plan.before[id] !== plan.after[id]) ? plan : undefined
}

export function saleChanges(
  plan: SalesPlan | undefined,
  product: CatalogProduct,
  locale: Locale,
): ImportChange[] {
  return product.variants.flatMap((variant) => {
    const [from, to] = [plan?.before[variant.id ?? ''], plan?.after[variant.id ?? '']]
    if (from === to) return []
    return {
      field: 'sale',
      variant: labelOf(variant, locale),
      from: valueOf(from),
      to: valueOf(to),
    }
  })
}
