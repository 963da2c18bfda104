import { MINUTE_MS } from '@vitrina/shared/platform/durations'
import type { Payload } from 'payload'
import { findOrdersOfBuyers, type BuyersOrder } from '../../sales/store/lapsed-orders'
import type { LeftCheckout } from '../store/left-checkouts'
import { findRefusingReminders } from '../store/recipients'

/** Someone who set out to buy, and when. */
interface Attempt {
  email?: string | null
  phone?: string | null
  since: Date
}

/** A checkout's last save may arrive just after its own order. */
const SAVE_LAG_MS = 10 * MINUTE_MS

export function attemptOf({ email, phone, updatedAt }: LeftCheckout): Attempt {
  return { email, phone, since: new Date(updatedAt.getTime() - SAVE_LAG_MS) }
}

/** An order that waits for its payment counts too. */
const isPurchase = ({ status, amountPaid }: BuyersOrder): boolean =>
  status !== 'cancelled' || amountPaid > 0

/**
 * Those whose person has not bought since, by her email or her phone and at the counter too, and has
 * not asked to be left alone. `lapsedAt` is when the last order that she has placed since expired.
 */
export async function stillUnfinished<Item>(
  payload: Payload,
  items: Item[],
  describe: (item: Item) => Attempt,
): Promise<{ item: Item; lapsedAt?: Date }[]> {
  if (items.length === 0) return []
  const attempts = items.map((item) => ({ item, ...describe(item) }))
  const emails = attempts.flatMap(({ email }) => email ?? [])
  const [refusing, orders] = await Promise.all([
    findRefusingReminders(payload, emails),
    findOrdersOfBuyers(payload, {
      emails,
      phones: attempts.flatMap(({ phone }) => phone ?? []),
      since: attempts.map(({ since }) => since).reduce((a, b) => (a < b ? a : b)),
    }),
  ])
  const byContact = new Map<unknown, BuyersOrder[]>()
  for (const order of orders)
    for (const contact of [order.buyer.email, order.buyer.phone].filter(Boolean))
      if (!byContact.get(contact)?.push(order)) byContact.set(contact, [order])

  return attempts.flatMap(({ item, email, phone, since }) => {
    const later = [email, phone]
      .flatMap((contact) => byContact.get(contact) ?? [])
      .filter(({ createdAt }) => createdAt >= since)
    if (refusing.has(email ?? '') || later.some(isPurchase)) return []
    const lapses = later
      .filter(({ paymentStatus }) => paymentStatus === 'expired')
      .map(({ payBy }) => +payBy)
    return { item, lapsedAt: lapses.length > 0 ? new Date(Math.max(...lapses)) : undefined }
  })
}
