import type { OrderRequest } from '@vitrina/shared/sales/order-schemas'
import type { PlacedOrder } from '@vitrina/shared/sales/order-views'
import type { Api } from '~/lib/api'
import { ApiError } from '~/lib/api-error'
import { randomKey } from '~/lib/random-key'
import { attemptStore, type Attempt } from '~/shop/store/attempt-store'
import { subtractFromCart } from '~/shop/store/cart-store'
import { clearDraft } from '~/shop/store/checkout-draft'
import { rememberOrder } from '~/shop/store/placed-orders'
import { announce } from '~/shop/store/shop-events'
import { recentVisit } from '~/shop/store/visit-store'

type Placement = { order: PlacedOrder; isEarlierVersion: boolean }

/** The shop gives these only after finding no order under the key. */
const DEFINITE_REFUSALS = [
  'invalid',
  'out_of_stock',
  'price_changed',
  'discount_unavailable',
  'gift_card_unavailable',
  'too_many_unpaid',
  'network_holds_too_much',
]

/** `key_reused` means that another version got there first, and repeating that one finds it. */
async function send(
  api: Api,
  { key, requests }: Attempt,
): Promise<[PlacedOrder, OrderRequest] | null> {
  for (const request of requests) {
    try {
      const headers = { 'Idempotency-Key': key }
      const body = { ...request, visit: recentVisit() }
      return [await api<PlacedOrder>('/api/shop/orders', { body, headers }), request]
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'key_reused')) throw error
    }
  }
  return null
}

function isDefinite(error: unknown, isFirstTry: boolean): boolean {
  if (!(error instanceof ApiError)) return false
  // A rate limit turns this try away, but says nothing of the ones before it.
  const wasTurnedAway = error.status >= 400 && error.status < 500
  return DEFINITE_REFUSALS.includes(error.code) || (isFirstTry && wasTurnedAway)
}

/** False when another tab has already closed it. */
function close({ key }: Attempt): boolean {
  const isOpen = attemptStore.get()?.key === key
  if (isOpen) attemptStore.set(null)
  return isOpen
}

export async function submitOrder(api: Api, request: OrderRequest): Promise<Placement> {
  const earlier = attemptStore.get()
  const others = earlier?.requests.filter(
    (each) => JSON.stringify(each) !== JSON.stringify(request),
  )
  const attempt = {
    key: earlier?.key ?? randomKey(),
    requests: [request, ...(others ?? [])],
    sentAt: Date.now(),
  }
  attemptStore.set(attempt)

  const answer = await send(api, attempt).catch((error: unknown) => {
    if (isDefinite(error, !earlier)) close(attempt)
    throw error
  })
  const wasOpen = close(attempt)
  if (!answer) throw new ApiError(409, { code: 'key_reused', message: '' })

  const [order, placed] = answer
  rememberOrder(order.token)
  if (wasOpen) {
    subtractFromCart(placed.lines)
    clearDraft()
    const { number, total, contents } = order
    announce({ type: 'purchase', order: { number, total, contents } })
  }
  return { order, isEarlierVersion: placed !== request }
}
