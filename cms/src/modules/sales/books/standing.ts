import { inEachLocale } from '@vitrina/shared/i18n/locales'
import { mapValues } from '@vitrina/shared/platform/map-values'
import { SETTLED } from '@vitrina/shared/sales/order-states'
import { includedTax, spread } from '@vitrina/shared/sales/totals'
import type { Order } from '../../../payload-types'
import type { BookedGoods, GoodsAmounts } from '../store/books'

/** What an order counts for in the books, as it is now. An entry is the step between two of these. */
export interface Standing {
  /** What was paid and kept, as far as there is a sale to cover it. */
  sales: number
  tax: number
  goods: BookedGoods[]
}

const NO_GOODS: GoodsAmounts = { sales: 0, units: 0, discount: 0, costed: 0, net: 0, cost: 0 }

function isSold({ status, paymentStatus }: Order): boolean {
  // Only an exchange's difference is missing.
  const hasLeft = paymentStatus === 'partly-paid' && status !== 'processing'
  return status !== 'cancelled' && (SETTLED.includes(paymentStatus) || hasLeft)
}

/** A deposit counts no unit yet, and brings the same part of the cost as of the price. */
function goodsOf(order: Order, line: Order['lines'][number], sales: number): BookedGoods {
  const { productId, variantId, quantity, total, cost } = line
  const part = isSold(order) ? 1 : total && sales / total
  return {
    ...{ ...NO_GOODS, productId, variantId, sales },
    names: inEachLocale((locale) => line.names?.[locale] ?? line.name),
    ...(isSold(order) && { units: quantity, discount: line.discount }),
    ...(typeof cost === 'number' && {
      costed: sales,
      net: sales - includedTax(sales, order.taxRate),
      cost: Math.round(cost * quantity * part),
    }),
  }
}

export function standingOf(order: Order): Standing {
  const { status, total, amountPaid, amountRefunded, lines, shipping, taxRate } = order
  const kept = Math.max(0, amountPaid - amountRefunded)
  const sales = status === 'cancelled' ? 0 : Math.min(kept, total)
  const shares = spread(sales, [...lines.map((line) => line.total), shipping])
  return {
    sales,
    tax: includedTax(sales, taxRate),
    goods: lines.map((line, index) => goodsOf(order, line, shares[index] ?? 0)),
  }
}

/** Its goods have each variant once, and only those for which something differs. */
export function stepBetween(before: Standing, after: Standing): Standing {
  const goods = new Map<string, BookedGoods>()
  function add(part: BookedGoods, sign: number): void {
    const sofar = goods.get(part.variantId) ?? NO_GOODS
    const amounts = mapValues(NO_GOODS, (_, name) => sofar[name] + sign * part[name])
    goods.set(part.variantId, { ...part, ...amounts })
  }
  before.goods.forEach((part) => add(part, -1))
  after.goods.forEach((part) => add(part, 1))
  return {
    sales: after.sales - before.sales,
    tax: after.tax - before.tax,
    goods: [...goods.values()].filter(
      ({ sales, units, discount, costed, cost }) => sales || units || discount || costed || cost,
    ),
  }
}
