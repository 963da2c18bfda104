import type { DeliveryMethod } from '@vitrina/shared/sales/delivery'
import type { QuoteRequest } from '@vitrina/shared/sales/order-schemas'
import type { Quote } from '@vitrina/shared/sales/order-views'
import useSWR from 'swr'
import { api, withQuery } from '~/lib/api'
import { ApiError } from '~/lib/api-error'
import { useSite } from '~/lib/site-context'
import { useLocale } from '~/lib/use-locale'
import { useCartLines } from '~/shop/store/cart-store'

/** A quote with what it answers, so that an order asks for just what was priced. */
export type PricedCart = {
  request: QuoteRequest
  quote: Quote
  /** The code that the shopper gave. If it has a problem, `request` goes without it. */
  askedCode?: string | null
  codeProblem?: string
}

export type QuoteState = {
  /** The last answer, which stays on show while the next is on its way. */
  priced?: PricedCart
  isCurrent: boolean
  error?: ApiError
  refresh: () => Promise<unknown>
}

async function priceCart([path, request]: [string, QuoteRequest]): Promise<PricedCart> {
  const { discountCode: askedCode, ...withoutCode } = request
  try {
    return { request, askedCode, quote: await api<Quote>(path, { body: request }) }
  } catch (error) {
    // No refusal of a code, not even for too many tries, may stand in the way of the purchase.
    const isRefusal = error instanceof ApiError && error.status >= 400 && error.status < 500
    if (!askedCode || !isRefusal) throw error
    const codeProblem = error.fields.discountCode ?? error.message
    return { ...(await priceCart([path, withoutCode])), askedCode, codeProblem }
  }
}

export const useQuotePath = (): string => withQuery('/api/shop/quote', { locale: useLocale() })

/** The cart's page needs prices before the shopper has chosen one. */
export const useFirstDelivery = (): DeliveryMethod => useSite()?.deliveries[0]?.method ?? 'pickup'

export function useQuote(delivery: DeliveryMethod, code = ''): QuoteState {
  const path = useQuotePath()
  const lines = useCartLines().map(({ variantId, quantity }) => ({ variantId, quantity }))
  const request: QuoteRequest = { lines, delivery, discountCode: code || undefined }
  const { data, error, mutate } = useSWR<PricedCart, ApiError>(
    lines.length > 0 ? [path, request] : null,
    priceCart,
    { keepPreviousData: true },
  )
  const answered = data && { ...data.request, discountCode: data.askedCode }
  return {
    priced: data,
    isCurrent: JSON.stringify(answered) === JSON.stringify(request),
    error,
    refresh: () => mutate(),
  }
}
