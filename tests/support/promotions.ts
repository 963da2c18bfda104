import { succeed, visitor } from './api'
import { asOwner } from './people'

const made: string[] = []

/** A discount made as /admin does, without a code unless it has one. `products` are whole products. */
export async function promote({ products, ...fields }: { products?: { id: number }[] } & object) {
  const body = { ...fields, products: products?.map(({ id }) => id) }
  const discount = await succeed((await asOwner()).post('/staff/discounts', body))
  made.push(discount.id)
  return discount
}

export const putOnSale = (fields) => promote({ kind: 'sale', percent: 20, ...fields })

/** For `afterEach`: one that applies by itself would change other tests' prices. */
export async function endPromotions() {
  const owner = await asOwner()
  for (const id of made.splice(0)) await owner.delete(`/discounts/${id}`)
}

export const unitsOf = ({ variantId }, quantity = 1) => ({ variantId, quantity })

export const quoteOf = (lines, changes = {}) =>
  succeed(visitor.post('/shop/quote?locale=en', { lines, delivery: 'pickup', ...changes }))
