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
import { MAX_CART_LINES } from '../people/cart-limits'
import { DISPUTE_OUTCOMES } from './ledger'
import { RETURN_REASONS } from './order-changes'
import { deliverySchema, giftCodeSchema, lineSchema } from './order-schemas'
import { ROW_TENDERS, TENDERS } from './tenders'

// Bodies of `POST /api/staff/orders/{number}/<action>`. Each answers with a `StaffOrder`, or with
// 409 `not_allowed` when the order's state doesn't allow it.

const note = optionalText(1000)

export const amountSchema = z.int({ error: 'orderProblem.amount' }).min(1).max(MAX_AMOUNT)

/** A moment, or a day, which lasts until its end by the shop's clock. */
export const deadlineSchema = z.union([z.iso.date(), z.iso.datetime({ offset: true })], {
  error: 'orderProblem.deadline',
})

/** `pay`: money came at the counter or to the bank, or a gift card is used. */
export const markPaidSchema = z
  .object({
    note,
    /** All that is due, unless given. */
    amount: amountSchema.optional(),
    tender: z.enum(ROW_TENDERS, invalid('choice')).nullish(),
    giftCard: giftCodeSchema.optional(),
    /** For the rest, if this is a part. */
    payBy: deadlineSchema.optional(),
    /** The order's `amountPaid`, so that two people don't record one payment twice. */
    seenPaid: z.int(invalid('invalid')).optional(),
  })
  .refine(({ tender, giftCard }) => tender !== 'credit' || giftCard, {
    path: ['giftCard'],
    ...invalid('required'),
  })
export type StaffPaymentRequest = z.infer<typeof markPaidSchema>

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

/** Laid over what the order has, and then checked as a whole. */
const parts = z.record(z.string(), z.unknown(), invalid('invalid'))

/** The body of `PATCH /api/staff/orders/{number}`. What is left out stays as it is. */
export const correctionSchema = z
  .strictObject({
    shipment: shipmentSchema.partial(),
    customer: parts,
    address: parts,
    delivery: deliverySchema,
    /** Whether shipping follows the new address. Unless told, it rises and never falls. */
    reprice: z.boolean(invalid('choice')),
    invoice: parts.nullable(),
    payBy: deadlineSchema,
  })
  .partial()
export type Correction = z.infer<typeof correctionSchema>

const removalSchema = lineSchema.extend({
  restock: z.boolean(invalid('choice')).default(true),
  reason: z.enum(RETURN_REASONS, invalid('choice')).nullish(),
})

/** `changes`, and `changes/preview`. */
export const changeSchema = z
  .object({
    remove: z.array(removalSchema, invalid('lines')).max(MAX_CART_LINES).default([]),
    add: z.array(lineSchema, invalid('lines')).max(MAX_CART_LINES).default([]),
    refundShipping: z.boolean(invalid('choice')).default(false),
    /** For an order that has left: what is added must still be sent, or picked up. */
    sendLater: z.boolean(invalid('choice')).default(false),
    note,
    /** The preview's total, and how many changes the order had then. */
    expectedTotal: z.int(invalid('amount')).optional(),
    seenChanges: z.int(invalid('invalid')).optional(),
  })
  .refine(({ remove, add, refundShipping }) => remove.length + add.length > 0 || refundShipping, {
    path: ['remove'],
    error: 'orderProblem.nothing',
  })
export type ChangeRequest = z.infer<typeof changeSchema>

/** `changes/undo`. */
export const undoChangeSchema = z.object({ seenChanges: changeSchema.shape.seenChanges, note })

/** `undo-payment`, with the id of its row. */
export const undoPaymentSchema = z.object({ payment: requiredText(64), note })

/** `decline-receipt`. The buyer reads its `answer`. */
export const receiptAnswerSchema = z.object({ answer: note })

/** `credit`: store credit, for all that is due back unless given. */
export const creditSchema = z.object({ amount: amountSchema.optional(), note })

/** `return`: the answer to the buyer's request, which she reads. */
export const returnAnswerSchema = z.object({
  accept: z.boolean(invalid('choice')),
  answer: note,
})
export type ReturnAnswer = z.infer<typeof returnAnswerSchema>

/** `cancel`. Goods that were shipped may not have come back; the others always return to stock. */
export const cancellationSchema = z.object({ restock: z.boolean().default(true), note })
export type Cancellation = z.infer<typeof cancellationSchema>

/** `resolve` and `void`. */
export const optionalNoteSchema = z.object({ note })

/** `notes`: for staff only. */
export const noteSchema = z.object({ note: requiredText(1000) })

/** `refund`. `key` makes a repeat harmless. `manual` records money returned outside the provider. */
export const refundSchema = z.object({
  amount: z.int(invalid('refund')).min(1).max(MAX_AMOUNT),
  key: optionalText(100),
  manual: z.boolean().default(false),
  /** How money that is returned by hand goes back. As it came, unless given. */
  tender: z.enum(TENDERS, invalid('choice')).nullish(),
  /** It isn't the open till's money, as when it went back before the last count. */
  outsideTill: z.boolean(invalid('invalid')).optional(),
  note,
})
export type RefundRequest = z.infer<typeof refundSchema>

/** `dispute`: how the dispute of a payment ended. A lost one took all that was disputed, unless given. */
export const disputeSchema = z.object({
  payment: requiredText(64),
  outcome: z.enum(DISPUTE_OUTCOMES, invalid('choice')),
  amount: amountSchema.optional(),
  note,
})
export type DisputeRequest = z.infer<typeof disputeSchema>

/** `accept-payment`: a payment in doubt did bring this much. */
export const acceptedPaymentSchema = z.object({
  payment: requiredText(64),
  amount: amountSchema,
  note,
})
export type AcceptedPayment = z.infer<typeof acceptedPaymentSchema>

/** `twin-refund`: whether a refund and its `twin` are one, recorded twice. */
export const twinAnswerSchema = z.object({
  refund: requiredText(64),
  isSame: z.boolean(invalid('choice')),
  note,
})
export type TwinAnswer = z.infer<typeof twinAnswerSchema>

export const channelChangeSchema = z.object({ channel: z.enum(STAFF_CHANNELS, invalid('choice')) })
