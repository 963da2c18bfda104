import { z } from 'zod'
import { MAX_CART_LINES } from '../people/cart-limits'
import { invalid, requiredText } from '../platform/field-schemas'
import { amountSchema } from './action-schemas'
import { isCustomItem } from './custom-items'
import { lineSchema, quoteRequestSchema } from './order-schemas'

const NOT_A_DISCOUNT = { error: 'counter.problem.discount' }

const manualDiscountSchema = z
  .union(
    [
      z.strictObject({ percent: z.number(NOT_A_DISCOUNT).positive().max(100) }),
      z.strictObject({ amount: amountSchema }),
    ],
    NOT_A_DISCOUNT,
  )
  .nullish()

const counterLineSchema = lineSchema
  .extend({
    discount: manualDiscountSchema,
    /** Something that isn't in the catalogue. Its `variantId` is `custom-1`, `custom-2` and so on. */
    custom: z
      .object({ name: requiredText(120), price: amountSchema }, invalid('invalid'))
      .nullish(),
  })
  .refine((line) => !line.custom || isCustomItem(line), {
    path: ['variantId'],
    ...invalid('invalid'),
  })
export type CounterLine = z.infer<typeof counterLineSchema>

/** Lines of one variant are merged, which would lose what sets one of them apart. */
function canBeMerged(lines: CounterLine[]): boolean {
  return lines.every(
    (line) =>
      !(line.discount || line.custom) ||
      lines.every((other) => other === line || other.variantId !== line.variantId),
  )
}

/** The body of `POST /api/staff/sales/quote`: a cart, with what only a seller may add. */
export const counterQuoteSchema = quoteRequestSchema.extend({
  lines: z
    .array(counterLineSchema, invalid('lines'))
    .min(1)
    .max(MAX_CART_LINES, { abort: true })
    .refine(canBeMerged, { error: 'counter.problem.twice' }),
  /** On the whole sale. */
  discount: manualDiscountSchema,
  /** Whom it is for: a customer's id, or `new`. A sale to nobody is no one's first order. */
  buyer: z.string(invalid('choice')).max(64).nullish(),
})
export type CounterCart = z.infer<typeof counterQuoteSchema>
