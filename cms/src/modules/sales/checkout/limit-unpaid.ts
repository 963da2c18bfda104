import { sum } from '@vitrina/shared/platform/sum'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { Refusal } from '../../../platform/http/refusal'
import { clientAddress, digestOf } from '../../../platform/limits/rate-limit'
import { environment } from '../../../platform/process/environment'
import { findUnpaidOrders, takeBuyerTurn } from '../store/orders'

/** What one email, or one IP address, may hold unpaid. Many people share an address, so it gets more. */
const UNPAID_LIMITS = {
  email: { orders: 5, units: 100 },
  address: { orders: 10, units: 200 },
}

/** Tells orders from one address apart from others, without keeping the address. */
export function clientHashOf(req: PayloadRequest): string {
  return digestOf(clientAddress(req))
}

async function checkHeld(
  req: PayloadRequest,
  path: 'buyer.email' | 'clientHash',
  value: string,
  limit: { orders: number; units: number },
): Promise<void> {
  await takeBuyerTurn(req, digestOf(value))
  const held = await findUnpaidOrders(req, path, value)
  const units = sum(held.flatMap(({ lines }) => lines.map((line) => line.quantity)))
  if (held.length > limit.orders || units > limit.units) throw new Refusal('too_many_unpaid')
}

/** In the new order's transaction, and counting it: so that nobody can hold the whole shop. */
export async function limitUnpaid(req: PayloadRequest, { buyer }: Order): Promise<void> {
  if (!environment.rateLimits) return
  if (buyer.email) await checkHeld(req, 'buyer.email', buyer.email, UNPAID_LIMITS.email)
  await checkHeld(req, 'clientHash', clientHashOf(req), UNPAID_LIMITS.address)
}
