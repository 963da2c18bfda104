import { createHash } from 'node:crypto'
import { DAY_MS, HOUR_MS } from '@vitrina/shared/platform/durations'
import type { Channel } from '@vitrina/shared/sales/channels'
import type { BuiltInMethod } from '@vitrina/shared/sales/delivery'
import type { CartLine } from '@vitrina/shared/sales/order-schemas'
import type { Visit } from '@vitrina/shared/sales/visit'
import type { Listing } from '../../modules/catalog/store/listing'
import { DEMO_COURIER } from './demo-offers'

const DAYS = 120
const LAID_AWAY = 'jorongo-de-lana'

const FIRST_NAMES = [
  'Ana',
  'Lucía',
  'Diego',
  'Ximena',
  'Mateo',
  'Regina',
  'Paola',
  'Emilio',
  'Itzel',
  'Sofía',
  'Andrés',
  'Renata',
]

/** They have no phone, since any number might be someone's. */
const DEMO_BUYERS = ['Ejemplo', 'Muestra', 'Demo', 'Modelo']
  .flatMap((surname) => FIRST_NAMES.map((name) => `${name} ${surname}`))
  .map((name, index) => ({ name, email: `ejemplo${index + 1}@example.com` }))

const VISITS: Visit[] = [
  {},
  {},
  { referrer: 'l.instagram.com' },
  { referrer: 'l.instagram.com', utmSource: 'instagram', utmMedium: 'social', utmContent: 'bio' },
  { referrer: 'l.instagram.com', utmSource: 'ig', utmMedium: 'paid', utmCampaign: 'temporada' },
  { referrer: 'www.google.com' },
  { referrer: 'www.google.com.mx' },
  { referrer: 'm.facebook.com' },
  { utmSource: 'boletin', utmMedium: 'email', utmCampaign: 'novedades' },
]

export interface PlannedSale {
  placedAt: number
  buyer: (typeof DEMO_BUYERS)[number]
  items: CartLine[]
  delivery: BuiltInMethod | typeof DEMO_COURIER.key
  channel: Channel
  visit: Visit
  /** No order is left without money, since it would expire later and send emails. */
  ending: 'kept' | 'partly-refunded' | 'expired' | 'layaway'
}

/** From 0 up to 1, and always the same for the same words. */
function chance(...words: (string | number)[]): number {
  return createHash('sha256').update(words.join()).digest().readUInt32BE() / 2 ** 32
}

function pick<Item>(items: readonly Item[], share: number): Item {
  const item = items[Math.floor(share * items.length)]
  if (item === undefined) throw new Error('The demo has nothing to pick from')
  return item
}

function planSale(index: number, placedAt: number, onSale: Listing[], age: number): PlannedSale {
  const isExpired = age > 7 && index % 23 === 11
  const picks = isExpired ? [0] : pick([[0], [0], [0, 1], [0, 1], [0, 1, 2]], chance('size', index))
  // Squaring makes a few products sell far more than the rest.
  const products = new Set(picks.map((n) => pick(onSale, chance('product', index, n) ** 2)))
  const isRefunded = age > 14 && index % 19 === 7
  const delivery = pick(
    ['pickup', 'standard', 'standard', 'express', DEMO_COURIER.key] as const,
    chance('way', index),
  )
  // Nobody at the counter asks for a parcel.
  const byStaff =
    delivery === 'pickup' ? (['counter', 'counter', 'counter'] as const) : (['instagram'] as const)
  const channels: Channel[] = ['shop', 'shop', 'shop', 'shop', 'whatsapp', ...byStaff]
  const channel = isExpired ? 'shop' : pick(channels, chance('channel', index))
  return {
    ...{ placedAt, delivery, channel },
    visit: channel === 'shop' ? pick(VISITS, chance('visit', index)) : {},
    buyer: pick(DEMO_BUYERS, chance('buyer', index) * (1 - age / (2 * DAYS))),
    items: [...products].map((listing) => ({
      variantId: pick(listing.variants, chance('variant', index)).id,
      quantity: !isExpired && chance('quantity', index, listing._id) > 0.85 ? 2 : 1,
    })),
    ending: isExpired ? 'expired' : isRefunded ? 'partly-refunded' : 'kept',
  }
}

/** Something dear, set aside at the counter just now. */
function planLayaway(catalog: Listing[], now: number): PlannedSale[] {
  const [variant] = catalog.find(({ handle }) => handle === LAID_AWAY)?.variants ?? []
  if (!variant) return []
  const items = [{ variantId: variant.id, quantity: 1 }]
  const terms = { delivery: 'pickup', channel: 'counter', visit: {}, ending: 'layaway' } as const
  return [{ ...terms, items, placedAt: now, buyer: pick(DEMO_BUYERS, 0) }]
}

/** Four months of a slowly growing shop, oldest first, ending at `now`. */
export function planSales(catalog: Listing[], now: number): PlannedSale[] {
  const byAppeal = catalog.toSorted((a, b) => chance('appeal', a._id) - chance('appeal', b._id))
  const sales: PlannedSale[] = []
  for (let age = DAYS; age >= 0; age--) {
    const count = Math.max(age < 3 ? 1 : 0, Math.floor(chance('day', age) * (4 - age / 70)))
    for (let turn = count; turn > 0; turn--) {
      const placedAt = Math.round(now - age * DAY_MS - (turn + chance('hour', age)) * 2 * HOUR_MS)
      const onSale = byAppeal.filter(({ listedAt }) => listedAt.getTime() < placedAt)
      if (onSale.length > 0) sales.push(planSale(sales.length, placedAt, onSale, age))
    }
  }
  return [...sales, ...planLayaway(catalog, now)]
}
