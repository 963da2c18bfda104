import type { SaleQuote } from '@vitrina/shared/counter/sale-views'
import type { DeliveryMethod } from '@vitrina/shared/orders/delivery'
import type { QuoteRequest } from '@vitrina/shared/orders/order-schemas'
import useSWR from 'swr'
import type { PricedCart, QuoteState } from '~/features/cart/use-quote'
import { api, withQuery } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'
import type { Ticket } from './use-ticket'

async function priceSale([path, request]: [string, QuoteRequest]): Promise<PricedCart> {
  const { codeProblem, ...quote } = await api<SaleQuote>(path, { body: request })
  const { discountCode } = quote
  return {
    request: { ...request, discountCode },
    askedCode: request.discountCode,
    quote,
    codeProblem,
  }
}

export function useSaleQuote(ticket: Ticket, delivery: DeliveryMethod, code: string): QuoteState {
  const path = withQuery('/api/staff/sales/quote', { locale: useLocale() })
  const lines = ticket.lines.map(({ variant, quantity }) => ({ variantId: variant.id, quantity }))
  const request: QuoteRequest = { lines, delivery, discountCode: code }
  const { data, error, mutate } = useSWR<PricedCart, ApiError>(
    lines.length > 0 ? [path, request] : null,
    priceSale,
    { keepPreviousData: true },
  )
  const answered = data && { ...data.request, discountCode: data.askedCode }
  return {
    priced: lines.length > 0 ? data : undefined,
    isCurrent: JSON.stringify(answered) === JSON.stringify(request),
    error,
    refresh: () => mutate(),
  }
}
