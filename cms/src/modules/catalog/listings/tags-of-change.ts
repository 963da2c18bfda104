import { AVAILABILITY, cardTag, EVERYTHING, stockTag } from '@vitrina/shared/platform/cache-tags'
import type { DatabaseChange } from '../../../platform/database/watch'

const STOCK_FIELD = /^(stock|variants\.\d+\.(stock|inStock))$/

/** The public answers that a change in the database outdates. */
export function tagsOfChange({ ns, documentKey, updateDescription }: DatabaseChange): string[] {
  const fields = Object.entries(updateDescription?.updatedFields ?? {})
  const movesStock =
    ns?.coll === 'listings' && fields.length > 0 && fields.every(([path]) => STOCK_FIELD.test(path))
  if (!movesStock) return [EVERYTHING]

  const product = Number(documentKey?._id)
  const turns = fields.filter(([path]) => path.endsWith('.inStock')).map(([, inStock]) => inStock)
  // Back in stock, it may join lists of related products that don't name it yet.
  if (turns.includes(true)) return [EVERYTHING]
  return turns.length > 0
    ? [stockTag(product), cardTag(product), AVAILABILITY]
    : [stockTag(product)]
}
