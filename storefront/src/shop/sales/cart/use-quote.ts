import type { QuoteRequest } from '@vitrina/shared/sales/order-schemas'
import type { Quote } from '@vitrina/shared/sales/order-views'
import { useState } from 'react'
import useSWR, { type SWRConfiguration } from 'swr'
import { api, withQuery } from '~/lib/api'
import { ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'
import { useCartLines } from '~/shop/store/cart-store'
import { placedOrders } from '~/shop/store/placed-orders'

/** A quote with what it answers, so that an order asks for just what was priced. */
export type PricedCart<Answer = Quote> = {
  asked: QuoteRequest
  /** The same, without a code or a delivery that has a problem. */
  request: QuoteRequest
  quote: Answer
  codeProblem?: string
  deliveryProblem?: string
}

export type Goods = Pick<QuoteRequest, 'lines'> & { path: string }

export type QuoteState<Answer = Quote> = {
  /** The last answer, which stays on show while the next is on its way. */
  priced?: PricedCart<Answer>
  isCurrent: boolean
  error?: ApiError
  refresh: () => Promise<unknown>
}

async function priceCart<Answer>([path, asked]: [string, QuoteRequest]): Promise<
  PricedCart<Answer>
> {
  try {
    // The counter's quote leaves a code out by itself, and says why.
    const quote = await api<Answer & { codeProblem?: string }>(path, { body: asked })
    const { codeProblem } = quote
    const request = codeProblem ? { ...asked, discountCode: undefined } : asked
    return { asked, request, quote, codeProblem }
  } catch (error) {
    if (!(error instanceof ApiError && error.status >= 400 && error.status < 500)) throw error
    const { delivery: deliveryProblem, discountCode: codeProblem = error.message } = error.fields
    if (asked.delivery && deliveryProblem)
      return {
        ...(await priceCart<Answer>([path, { ...asked, delivery: undefined }])),
        asked,
        deliveryProblem,
      }
    // No refusal of a code, not even for too many tries, may stand in the way of the purchase.
    if (!asked.discountCode) throw error
    return {
      ...(await priceCart<Answer>([path, { ...asked, discountCode: undefined }])),
      asked,
      codeProblem,
    }
  }
}

export const useQuotePath = (): string => withQuery('/api/shop/quote', { locale: useLocale() })

export function useQuoteAt<Answer = Quote>(
  path: string,
  request: QuoteRequest,
  options?: SWRConfiguration,
): QuoteState<Answer> {
  const hasLines = request.lines.length > 0
  const { data, error, mutate } = useSWR<PricedCart<Answer>, ApiError>(
    hasLines ? [path, request] : null,
    priceCart<Answer>,
    { keepPreviousData: true, ...options },
  )
  return {
    priced: hasLines ? data : undefined,
    isCurrent: JSON.stringify(data?.asked) === JSON.stringify(request),
    error,
    refresh: () => mutate(),
  }
}

/** Of the shopper's cart, unless given other goods and the route that prices them. */
export function useQuote(terms: Omit<QuoteRequest, 'lines'>, goods?: Goods): QuoteState {
  const cart = { lines: useCartLines(), path: useQuotePath() }
  const { path, lines: all } = goods ?? cart
  const lines = all.map(({ variantId, quantity }) => ({ variantId, quantity }))
  // Read once: the order that is being placed is about to be the last.
  const [lastOrder] = useState(() => placedOrders.get()[0])
  return useQuoteAt(path, { lines, ...terms, lastOrder })
}
