import type { Order } from '../../../payload-types'

export type OrderLine = Order['lines'][number]

/** Only what an order copies of a line, and no row's id. */
export function orderLine(line: OrderLine): OrderLine {
  const { productId, variantId, name, names, variantName, variantNames, sku, image } = line
  const { quantity, unitPrice, discount, total, cost, saleId, listPrice } = line
  return {
    ...{ productId, variantId, name, names, variantName, variantNames, sku, image },
    ...{ quantity, unitPrice, discount, total, cost },
    ...(saleId && { saleId, listPrice }),
  }
}
