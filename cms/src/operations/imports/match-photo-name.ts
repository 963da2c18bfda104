import type { ProductName } from '../../modules/catalog/store/products'
import { nameKey } from './planning/name-key'

const BRACKETED = /\(\d+\)\s*$/

/** A demo product never stands in the way of the shop's own. */
function ownFirst(products: ProductName[]): ProductName[] {
  const own = products.filter(({ demo }) => !demo)
  return own.length > 0 ? own : products
}

/** Those that have this name in either language. An n stands for an ñ when nothing is spelt with it. */
export function withName(products: ProductName[], stem: string): ProductName[] {
  const key = nameKey(stem)
  if (!key) return []
  // "Vela (2)" is how a computer names a second photo of "Vela", and not one of "Vela 2".
  const isCopy = BRACKETED.test(stem)
  for (const spelling of [key, key.replaceAll('n', '[nñ]')]) {
    const pattern = new RegExp(`^${spelling}$`)
    const found = products.filter(({ name = {} }) =>
      Object.values(name).some(
        (text) => text && (!isCopy || BRACKETED.test(text)) && pattern.test(nameKey(text)),
      ),
    )
    if (found.length > 0) return ownFirst(found)
  }
  return []
}

export function withHandle(products: ProductName[], stem: string): ProductName[] {
  const key = BRACKETED.test(stem) ? '' : nameKey(stem)
  return key ? ownFirst(products.filter(({ handle }) => nameKey(handle) === key)) : []
}
