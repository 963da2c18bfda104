import { z } from 'zod'
import { invalid } from '../platform/field-schemas'
import { amountSchema, idSchema } from './product-schemas'
import { tagsSchema } from './tags'

/** In one request, which is one transaction. /admin sends more in turns. */
export const MAX_BULK = 500
export const MIN_PERCENT = -99
export const MAX_PERCENT = 1000

export const percentSchema = z.number(invalid('invalid')).min(MIN_PERCENT).max(MAX_PERCENT)

export const productNumbersSchema = z.array(z.int(), invalid('required')).min(1).max(MAX_BULK)

/** The body of `PATCH /api/staff/products`, which answers `{ count }`. It is all or nothing. */
export const bulkChangeSchema = z
  .object({
    ids: productNumbersSchema,
    featured: z.boolean().optional(),
    visible: z.boolean().optional(),
    pickupOnly: z.boolean().optional(),
    category: idSchema.optional(),
    addTags: tagsSchema.optional(),
    removeTags: tagsSchema.optional(),
    /** For every variant. */
    price: amountSchema.optional(),
    /** Raises every variant's price or, below 0, lowers it. */
    percent: percentSchema.optional(),
  })
  .refine((change) => Object.keys(change).length > 1, invalid('required'))
  .refine(({ price, percent }) => price === undefined || percent === undefined, {
    path: ['percent'],
    ...invalid('invalid'),
  })
export type BulkChange = z.infer<typeof bulkChangeSchema>

/** `GET /api/staff/product-ids`: every product that the list's filters find, in its order. */
export interface ProductNumbers {
  ids: number[]
}

/** To the nearest centavo, with the percent read to two decimals. */
export function changedByPercent(price: number, percent: number): number {
  return Math.round((price * (10_000 + Math.round(percent * 100))) / 10_000)
}
