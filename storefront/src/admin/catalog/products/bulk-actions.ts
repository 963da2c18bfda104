import { percentSchema, type BulkChange } from '@vitrina/shared/catalog/bulk-change'
import type { Collecting } from '@vitrina/shared/catalog/staff-collections'
import { tagsSchema } from '@vitrina/shared/catalog/tags'
import { parsePesos } from '@vitrina/shared/platform/pesos'

export const BULK_ACTIONS = [
  'feature',
  'unfeature',
  'hide',
  'show',
  'collect',
  'uncollect',
  'tag',
  'untag',
  'category',
  'price',
  'lower',
  'raise',
  'pickupOnly',
  'shippable',
] as const
export type BulkAction = (typeof BULK_ACTIONS)[number]

/** What was typed or chosen for an action. `name` is for a collection that is still to be made. */
export type BulkInput = { value: string; name: string }

/** As the `value` of `collect`. */
export const NEW_COLLECTION = 'new'

export type BulkTask =
  | { change: Omit<BulkChange, 'ids'> }
  | { collection: string; action: Collecting['action'] }
  | { newCollection: string }

function byPercent(typed: string, sign: 1 | -1): BulkTask | null {
  const percent = sign * Number(/^\d+(\.\d{1,2})?(?=\s*%?$)/.exec(typed.trim())?.[0])
  return percent && percentSchema.safeParse(percent).success ? { change: { percent } } : null
}

function collecting({ value, name }: BulkInput): BulkTask | null {
  if (value === NEW_COLLECTION) return name.trim() ? { newCollection: name } : null
  return value ? { collection: value, action: 'add' } : null
}

/** Null when the action needs a value, and what was typed isn't one. */
export function taskOf(action: BulkAction, input: BulkInput): BulkTask | null {
  const { value } = input
  const price = parsePesos(value)
  const tags = tagsSchema.safeParse([value]).data ?? []
  const tasks: Record<BulkAction, BulkTask | null> = {
    feature: { change: { featured: true } },
    unfeature: { change: { featured: false } },
    hide: { change: { visible: false } },
    show: { change: { visible: true } },
    pickupOnly: { change: { pickupOnly: true } },
    shippable: { change: { pickupOnly: false } },
    collect: collecting(input),
    uncollect: value ? { collection: value, action: 'remove' } : null,
    tag: tags.length > 0 ? { change: { addTags: tags } } : null,
    untag: tags.length > 0 ? { change: { removeTags: tags } } : null,
    category: value ? { change: { category: value } } : null,
    price: price === null ? null : { change: { price } },
    lower: byPercent(value, -1),
    raise: byPercent(value, 1),
  }
  return tasks[action]
}
