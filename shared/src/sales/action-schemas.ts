import { z } from 'zod'
import {
  identifier,
  invalid,
  optionalIdentifier,
  optionalText,
  requiredText,
} from '../platform/field-schemas'
import { webAddress } from './carriers'
import { STAFF_CHANNELS } from './channels'
import { MAX_AMOUNT } from '../platform/pesos'

// Bodies of `POST /api/staff/orders/{number}/<action>`. Each answers with a `StaffOrder`, or with
// 409 `not_allowed` when the order's state doesn't allow it.

const note = optionalText(1000)

/** `pay`: the money came at the counter, or to the bank. */
export const markPaidSchema = z.object({ note })

/** `ship`. Without a `url`, a known carrier's is built. */
export const shipmentSchema = z.object({
  carrier: requiredText(80),
  tracking: optionalIdentifier(120),
  url: identifier(invalid('link'))
    .overwrite((typed) => webAddress(typed) ?? typed)
    .pipe(z.union([z.url({ protocol: /^https?$/ }).max(500), z.literal('')], invalid('link')))
    .nullish(),
})
export type Shipment = z.infer<typeof shipmentSchema>

/** The body of `PATCH /api/staff/orders/{number}`. What is left out stays as it is. */
export const orderChangesSchema = z.strictObject({ shipment: shipmentSchema.partial().optional() })

/** `cancel`. Goods that were shipped may not have come back; the others always return to stock. */
export const cancellationSchema = z.object({ restock: z.boolean().default(true), note })
export type Cancellation = z.infer<typeof cancellationSchema>

/** `resolve`: the order no longer needs attention. */
export const resolutionSchema = z.object({ note })

/** `notes`: for staff only. */
export const noteSchema = z.object({ note: requiredText(1000) })

/** `refund`. `key` makes a repeat harmless. `manual` records money returned outside the provider. */
export const refundSchema = z.object({
  amount: z.int(invalid('refund')).min(1).max(MAX_AMOUNT),
  key: optionalText(100),
  manual: z.boolean().default(false),
  note,
})
export type RefundRequest = z.infer<typeof refundSchema>

export const channelChangeSchema = z.object({ channel: z.enum(STAFF_CHANNELS, invalid('choice')) })
