import { createHash } from 'node:crypto'
import type { PlacedOrder } from '@vitrina/shared/orders/order-views'
import type { PayloadRequest } from 'payload'
import { invalidField, Refusal } from '../../lib/refusal'
import { database } from '../../lib/stored'
import { durably } from '../../lib/transaction'

const MAX_KEY_LENGTH = 200

/** Tells a repeat of a submission from another one under the same key. */
export interface Submission {
  idempotencyKey: string
  requestHash: string
}

export function submissionOf(req: PayloadRequest, request: object): Submission {
  const idempotencyKey = req.headers.get('Idempotency-Key')?.trim()
  if (!idempotencyKey || idempotencyKey.length > MAX_KEY_LENGTH) {
    throw invalidField('Idempotency-Key', 'field.idempotencyKey')
  }
  // Parsing has put the keys in the schema's order, so equal requests give equal text.
  return {
    idempotencyKey,
    requestHash: createHash('sha256').update(JSON.stringify(request)).digest('hex'),
  }
}

export async function findRepeat(
  req: PayloadRequest,
  submission: Submission,
): Promise<PlacedOrder | null> {
  const order = await database(req.payload)
    .collection<PlacedOrder & Submission>('orders')
    .findOne({ idempotencyKey: submission.idempotencyKey }, durably(req))
  if (!order) return null
  if (order.requestHash !== submission.requestHash) throw new Refusal('key_reused')
  return { number: order.number, token: order.token, total: order.total }
}
