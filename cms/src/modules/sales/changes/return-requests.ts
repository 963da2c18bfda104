import { MAX_CART_LINES } from '@vitrina/shared/people/cart-limits'
import { invalid, optionalText } from '@vitrina/shared/platform/field-schemas'
import type { ReturnAnswer } from '@vitrina/shared/sales/action-schemas'
import {
  byVariant,
  isActiveReturn,
  quantityOf,
  RETURN_KINDS,
  RETURN_REASONS,
} from '@vitrina/shared/sales/order-changes'
import { lineSchema } from '@vitrina/shared/sales/order-schemas'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import type { Order } from '../../../payload-types'
import { invalidField, Refusal } from '../../../platform/http/refusal'
import { readSettings } from '../../settings/read-settings'
import { returnBy } from '../orders/buyer-may'
import { moveOrder } from '../orders/move-order'
import { priceChange } from './price-change'

// Each runs inside `withOrder`.

export const returnRequestSchema = z.object({
  kind: z.enum(RETURN_KINDS, invalid('choice')),
  lines: z.array(lineSchema, { error: 'orderProblem.noPieces' }).min(1).max(MAX_CART_LINES),
  reason: z.enum(RETURN_REASONS, invalid('choice')),
  message: optionalText(1000),
})

export async function requestReturn(
  req: PayloadRequest,
  order: Order,
  { lines, ...asked }: z.infer<typeof returnRequestSchema>,
): Promise<Order> {
  if (!returnBy(order, await readSettings(req))) throw new Refusal('not_allowed')
  if (
    byVariant(lines).some(
      ({ variantId, quantity }) => quantity > quantityOf(order.lines, variantId),
    )
  )
    throw invalidField('lines', 'orderProblem.notInOrder')

  const remove = lines.map((line) => ({ ...line, restock: true }))
  const { removed } = priceChange(order.lines, { remove, add: [] }, new Map())
  const request = { ...asked, lines: removed, state: 'open', at: new Date().toISOString() } as const
  const returnRequests = [...(order.returnRequests ?? []), request]
  return moveOrder(req, order, 'return-requested', { changes: { returnRequests } })
}

/** One that was accepted can still be declined, as when its goods never come. */
export function answerReturn(
  req: PayloadRequest,
  order: Order,
  { accept, answer }: ReturnAnswer,
): Promise<Order> {
  const request = order.returnRequests?.at(-1)
  const state = accept ? 'accepted' : 'declined'
  if (!request || !isActiveReturn(request) || request.state === state)
    throw new Refusal('not_allowed')
  if (!accept && !answer) throw invalidField('answer', 'field.required')
  const returnRequests = order.returnRequests?.with(-1, { ...request, state, answer })
  return moveOrder(req, order, `return-${state}`, { changes: { returnRequests } })
}
