import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import { discountProblems } from '@vitrina/shared/sales/discount-rules'
import {
  isFor,
  savingOf,
  smallestPurchase,
  subtotalOf,
  type Goods,
  type Promotion,
} from '@vitrina/shared/sales/promotions'
import { NO_CHARGE } from '@vitrina/shared/sales/shipping-rates'
import type { DiscountChanges, DiscountPreview } from '@vitrina/shared/sales/staff-discounts'
import { computeTotals, includedTax } from '@vitrina/shared/sales/totals'
import type { PayloadRequest } from 'payload'
import { pageOfAll, type Paging } from '../../../platform/database/paging'
import { languageOf } from '../../../platform/http/language'
import { Refusal } from '../../../platform/http/refusal'
import { breathe } from '../../../platform/spreadsheets/breathe'
import { currentCatalog } from '../../catalog/live/follow-catalog'
import { FEATURED_FIRST } from '../../catalog/live/listing-order'
import { inScope, SalePrices } from '../../catalog/live/sale-prices'
import { chosenProduct } from '../../catalog/product-collections/show-staff-collections'
import type { Listing } from '../../catalog/store/listing'
import { findCosts } from '../../catalog/store/stock-figures'
import { readSettings } from '../../settings/read-settings'
import { findDiscountTerms } from '../store/discounts'
import { readRunning, toSale } from './running'
import { scopeIn } from './save-discount'
import { readShelves, scopeOf } from './scope'

/** What a discount does to one variant. */
interface Effect {
  listing: Listing
  /** One unit, at its sale price. */
  line: Goods & { compareAtPrice: number | null }
  price: number
  lowered: number
  cost?: number
  /** How far it is below its cost. 0 when it isn't, or has none. */
  loss: number
}

function unitAfter(promotion: Promotion, line: Goods): number {
  const quantity = smallestPurchase(promotion, line.unitPrice)
  return line.unitPrice - Math.round(savingOf(promotion, [{ ...line, quantity }]) / quantity)
}

/** Of the first products that shoppers see, with as many of the cheapest as it takes to earn it. */
function sampleOf(
  promotion: Promotion,
  effects: Effect[],
  locale: Locale,
): DiscountPreview['sample'] {
  const shown = effects.filter(({ listing }) => listing.visible)
  const picked = (shown.length > 0 ? shown : effects).slice(
    0,
    promotion.kind === 'buy-pay' ? Math.min(3, promotion.buy ?? 0) : 2,
  )
  const cheapest = Math.min(...picked.map(({ line }) => line.unitPrice))
  if (picked.length === 0) return null
  const lines = picked.map(({ listing, line }) => ({ ...line, name: textIn(locale, listing.name) }))
  const lacking = (promotion.minimum ?? 0) - subtotalOf(lines)
  const last = lines.findLast(({ unitPrice }) => unitPrice === cheapest)
  const units = promotion.kind === 'buy-pay' ? (promotion.buy ?? 0) - lines.length : 0
  if (last) last.quantity += Math.max(0, units, Math.ceil(lacking / cheapest))
  const promotions = promotion.kind === 'sale' ? [] : [promotion]
  const { subtotal, discount, total } = computeTotals({
    lines,
    promotions,
    charge: NO_CHARGE,
    taxRate: 0,
  })
  return { lines, subtotal, discount, total }
}

/** As if it ran now, beside today's sales. `id` is the discount that it would replace. */
export async function previewDiscount(
  req: PayloadRequest,
  changes: DiscountChanges,
  { id = '', ...paging }: Paging & { id?: string },
): Promise<DiscountPreview> {
  const {
    name: _name,
    products: _products,
    categories: _categories,
    collections: _collections,
    ...terms
  } = changes
  const promotion = { id, kind: 'percent', ...terms } as const
  const fields = discountProblems(promotion)
  if (Object.keys(fields).length > 0) throw new Refusal('invalid', { fields })
  const { exceptVariants } = (await findDiscountTerms(req, { id })) ?? {}
  const named = { ...(await scopeIn(req, changes)), exceptVariants }
  const scope = scopeOf(named, await readShelves(req.payload, [named]))
  const [catalog, costs, { taxRate }] = await Promise.all([
    currentCatalog(req.payload),
    findCosts(req.payload),
    readSettings(req),
  ])
  const isSale = promotion.kind === 'sale'
  const prices = isSale
    ? new SalePrices([toSale({ ...promotion, scope, updatedAt: new Date() })])
    : (await readRunning(req.payload)).prices

  const touched: Effect[] = []
  let uncosted = 0
  for (const listing of catalog.inOrder(FEATURED_FIRST)) {
    const effects = prices
      .of(listing)
      .variants.flatMap(({ id: variantId, price, compareAtPrice, sale }): Effect | [] => {
        const line = { variantId, unitPrice: price, compareAtPrice, quantity: 1 }
        if (
          price === 0 ||
          !inScope(scope, listing, variantId) ||
          !(isSale || isFor(promotion, line))
        )
          return []
        const [lowered, cost] = [unitAfter(promotion, line), costs.get(variantId)]
        const loss = Math.max(0, (cost ?? 0) - (lowered - includedTax(lowered, taxRate)))
        return { listing, line, lowered, cost, loss, price: (isSale && sale?.listPrice) || price }
      })
    const [worst] = effects.sort((a, b) => b.loss - a.loss || a.price - b.price)
    if (worst) touched.push(worst)
    if (effects.some(({ cost }) => cost === undefined)) uncosted++
    await breathe()
  }

  const locale = languageOf(req)
  const page = pageOfAll(
    touched.toSorted((a, b) => b.loss - a.loss),
    paging,
  )
  return {
    ...page,
    items: page.items.map(({ listing, price, lowered, cost, loss }) => ({
      ...{ ...chosenProduct(listing, locale), price, lowered },
      cost: loss > 0 ? cost : undefined,
    })),
    belowCost: touched.filter(({ loss }) => loss > 0).length,
    uncosted,
    sample: sampleOf(promotion, touched, locale),
  }
}
