import { isTender, type Tender } from '@vitrina/shared/sales/tenders'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { addEntries, deleteEntriesOf, findEntriesOf, type BookEntry } from '../store/books'
import type { Card } from '../store/gift-cards'
import { addTakings } from '../store/tills'
import { entriesBetween, type OrderEntry } from './order-entries'

// Each runs in the transaction that moves the money.

/** Money by hand counts in the open till too, unless it takes back what an earlier till counted. */
async function book(req: PayloadRequest, entries: OrderEntry[]): Promise<void> {
  const booked: BookEntry[] = []
  for (const { firstMovedAt, outsideTill, ...entry } of entries) {
    const { way, money, at } = entry
    const isInTill = isTender(way) && money !== 0 && !outsideTill
    const till = isInTill ? await addTakings(req, way, money, firstMovedAt ?? at) : undefined
    booked.push({ ...entry, till })
  }
  await addEntries(req, booked)
}

export function bookOrder(req: PayloadRequest, before: Order, after: Order): Promise<void> {
  return book(req, entriesBetween(before, after, new Date()))
}

/** A card that is cancelled and not paid out leaves its money held for no sale. */
export function bookCard(
  req: PayloadRequest,
  { currency, ending }: Card,
  credit: number,
  way: Tender | null | undefined,
): Promise<void> {
  if (credit === 0) return Promise.resolve()
  const kind = credit > 0 ? 'card-sold' : 'card-cancelled'
  const amounts = way ? { way, money: credit, held: 0 } : { money: 0, held: -credit }
  const entry = { at: new Date(), kind, currency, credit, sales: 0, tax: 0 } as const
  return book(req, [{ ...entry, ...amounts, reference: `…${ending}` }])
}

/** For a trial that never was a sale. A till that is closed keeps it. */
export async function unbookOrder(req: PayloadRequest, number: number): Promise<void> {
  for (const { way, money, at, till } of await findEntriesOf(req, number))
    if (till && isTender(way)) await addTakings(req, way, -money, at)
  await deleteEntriesOf(req, [number])
}
