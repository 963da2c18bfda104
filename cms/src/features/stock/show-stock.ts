import { type Locale } from '@vitrina/shared/i18n/locales'
import type { MovementView, StockView } from '@vitrina/shared/stock/stock-views'
import { ObjectId, type WithId } from 'mongodb'
import type { Payload } from 'payload'
import { pageOf, toSkip, type Paging } from '../../lib/paging'
import { orNotFound } from '../../lib/refusal'
import { database, stored, type StoredMovement } from '../../lib/stored'
import { listings } from '../listings/listing'
import { variantName } from '../listings/variant-name'

async function movementViews(
  payload: Payload,
  movements: WithId<StoredMovement>[],
): Promise<MovementView[]> {
  const [people, orders] = await Promise.all([
    database(payload)
      .collection<{ name?: string; email: string }>('users')
      .find(
        { _id: { $in: movements.flatMap(({ user }) => user ?? []) } },
        { projection: { name: 1, email: 1 } },
      )
      .toArray(),
    database(payload)
      .collection<{ number: number }>('orders')
      .find(
        { _id: { $in: movements.flatMap(({ order }) => order ?? []) } },
        { projection: { number: 1 } },
      )
      .toArray(),
  ])
  return movements.map((movement) => {
    const { variantId, delta, quantityAfter, reason } = movement
    const person = people.find(({ _id }) => _id.equals(movement.user))
    return {
      id: String(movement._id),
      at: movement.createdAt.toISOString(),
      variantId,
      delta,
      quantityAfter,
      reason,
      note: movement.note || null,
      person: person ? person.name || person.email : null,
      order: orders.find(({ _id }) => _id.equals(movement.order))?.number ?? null,
    }
  })
}

export async function showStock(
  payload: Payload,
  number: number,
  paging: Paging,
  locale: Locale,
): Promise<StockView> {
  const listing = orNotFound(await listings(payload).findOne({ _id: number }))
  const movements = stored(payload, 'stock-movements')
  const filter = { product: new ObjectId(listing.product) }
  const [found, total] = await Promise.all([
    movements
      .find(filter)
      .sort({ createdAt: -1, _id: -1 })
      .skip(toSkip(paging))
      .limit(paging.limit)
      .toArray(),
    movements.countDocuments(filter),
  ])
  return {
    variants: listing.variants.map((variant) => ({
      id: variant.id,
      name: variantName(listing, variant, locale),
      stock: variant.stock,
    })),
    history: pageOf(await movementViews(payload, found), total, paging),
  }
}
