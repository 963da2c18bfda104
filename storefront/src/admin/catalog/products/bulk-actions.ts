import { percentSchema, type BulkChange } from '@vitrina/shared/catalog/bulk-change'
import { parsePesos } from '@vitrina/shared/platform/pesos'

export const BULK_ACTIONS = [
  'feature',
  'unfeature',
  'hide',
  'show',
  'category',
  'price',
  'lower',
  'raise',
] as const
export type BulkAction = (typeof BULK_ACTIONS)[number]

type Change = Omit<BulkChange, 'ids'>

function byPercent(typed: string, sign: 1 | -1): Change | null {
  const percent = sign * Number(/^\d+(\.\d{1,2})?(?=\s*%?$)/.exec(typed.trim())?.[0])
  return percent && percentSchema.safeParse(percent).success ? { percent } : null
}

/** Null when the action needs a value, and what was typed isn't one. */
export function changeOf(action: BulkAction, typed: string): Change | null {
  const price = parsePesos(typed)
  const changes: Record<BulkAction, Change | null> = {
    feature: { featured: true },
    unfeature: { featured: false },
    hide: { visible: false },
    show: { visible: true },
    category: typed ? { category: typed } : null,
    price: price === null ? null : { price },
    lower: byPercent(typed, -1),
    raise: byPercent(typed, 1),
  }
  return changes[action]
}
