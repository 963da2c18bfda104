import type { DeliveryMethod } from '@vitrina/shared/orders/delivery'
import type { QuoteRequest } from '@vitrina/shared/orders/order-schemas'
import type { Quote } from '@vitrina/shared/orders/order-views'
import useSWR from 'swr'
import { api, withQuery } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'
import { useCartLines } from './cart-store'

/** A quote with what it answers, so that an order asks for just what was priced. */
export type PricedCart = { request: QuoteRequest; quote: Quote }

export type QuoteState = {
  /** The last answer, which stays on show while the next is on its way. */
  priced?: PricedCart
  isCurrent: boolean
  error?: ApiError
  refresh: () => Promise<unknown>
}

async function priceCart([path, request]: [string, QuoteRequest]): Promise<PricedCart> {
  return { request, quote: await api<Quote>(path, { body: request }) }
}

export function useQuote(delivery: DeliveryMethod): QuoteState {
  const path = withQuery('/api/shop/quote', { locale: useLocale() })
  const lines = useCartLines().map(({ variantId, quantity }) => ({ variantId, quantity }))
  const request: QuoteRequest = { lines, delivery }
  const { data, error, mutate } = useSWR<PricedCart, ApiError>(
    lines.length > 0 ? [path, request] : null,
    priceCart,
    { keepPreviousData: true },
  )
  return {
    priced: data,
    isCurrent: JSON.stringify(data?.request) === JSON.stringify(request),
    error,
    refresh: () => mutate(),
  }
}
