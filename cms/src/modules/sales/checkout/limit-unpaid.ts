import { DAY_MS } from '@vitrina/shared/platform/durations'
import { sum } from '@vitrina/shared/platform/sum'
import { countUnits } from '@vitrina/shared/sales/count-units'
import { leftToPay, type OrderRequest } from '@vitrina/shared/sales/order-schemas'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { Refusal } from '../../../platform/http/refusal'
import { clientAddress, digestOf } from '../../../platform/limits/rate-limit'
import { environment } from '../../../platform/process/environment'
import { isLarge } from '../pricing/short-hold'
import { takeBuyerTurn } from '../store/orders'
import { findFullHolds, findHoldsOfEmail, findShortHolds, type Hold } from '../store/unpaid'

// An email is one person, who can be asked to pay what they owe. An IP address may be a carrier's
// whole crowd or one visitor with invented emails, so it gets less time long before it is refused.

const ONE_EMAIL = { orders: 5, units: 100 }
/** What one address may hold with the full time to pay. */
const ONE_ADDRESS = { orders: 30, units: 200 }
/** What it may leave unpaid in a day beyond that. Otherwise it could renew short holds for ever. */
const SHORT_HOLD_UNITS = 1000

/** Tells orders from one address apart from others, without keeping the address. */
export function clientHashOf(req: PayloadRequest): string {
  return digestOf(clientAddress(req))
}

const unitsIn = (holds: Hold[]): number => sum(holds.map((hold) => hold.units))
const firstDue = (holds: Hold[]): number => Math.min(...holds.map(({ payBy }) => payBy.getTime()))

function hasRoom(holds: Hold[], units: number, limit: { orders: number; units: number }): boolean {
  return holds.length < limit.orders && unitsIn(holds) + units <= limit.units
}

/** A first order may be of any size. */
async function checkEmail(req: PayloadRequest, email: string, units: number): Promise<void> {
  await takeBuyerTurn(req, digestOf(email))
  const holds = await findHoldsOfEmail(req, email)
  if (holds.length > 0 && !hasRoom(holds, units, ONE_EMAIL))
    throw new Refusal('too_many_unpaid', { retryAt: new Date(firstDue(holds)) })
}

/** Large orders are counted apart, so a hoard stops no one else. */
async function checkShortHolds(req: PayloadRequest, address: string, units: number): Promise<void> {
  const holds = await findShortHolds(req, address, new Date(Date.now() - DAY_MS))
  const alike = holds.filter((hold) => isLarge(hold.units) === isLarge(units))
  if (unitsIn(alike) >= SHORT_HOLD_UNITS)
    throw new Refusal('network_holds_too_much', { retryAt: new Date(firstDue(alike) + DAY_MS) })
}

/** In the new order's transaction, before it is written: so that nobody can hold the shop for days. */
export async function limitUnpaid(
  req: PayloadRequest,
  request: OrderRequest,
): Promise<Pick<Order, 'shortHold'>> {
  const { customer, lines } = request
  if (!environment.rateLimits || leftToPay(request) === 0) return {}
  const [address, units] = [clientHashOf(req), countUnits(lines)]
  // Small orders don't queue behind strangers', and the few being written together can't add much.
  if (isLarge(units)) await takeBuyerTurn(req, address)

  await checkEmail(req, customer.email, units)
  if (hasRoom(await findFullHolds(req, address), units, ONE_ADDRESS)) return {}
  await checkShortHolds(req, address, units)
  return { shortHold: true }
}
