import { readPostalCode } from '@vitrina/shared/people/read-postal-code'
import type { DeliveryMethod } from '@vitrina/shared/sales/delivery'
import { useState } from 'react'
import { useSite } from '~/lib/site-context'
import { readDraft, saveDraftValue } from '~/shop/store/checkout-draft'
import { useQuote, type QuoteState } from '../cart/use-quote'
import { startingPostalCode } from './use-details-form'

export type Delivery = {
  /** It may not fit, which the quote then says. */
  method: DeliveryMethod | undefined
  choose: (method: DeliveryMethod) => void
  sendTo: (postalCode: string | undefined) => void
}

/** Until the buyer chooses, the first method that fits. A choice is never changed for them. */
export function useDelivery(discountCode: string): { delivery: Delivery; quoting: QuoteState } {
  const [chosen, setChosen] = useState(() => readDraft().delivery)
  const [firstFit, setFirstFit] = useState<DeliveryMethod>()
  const [postalCode, sendTo] = useState(() => readPostalCode(startingPostalCode()))
  const first = useSite()?.deliveries[0]?.method
  const method = chosen ?? firstFit ?? first
  const quoting = useQuote({
    delivery: method,
    discountCode: discountCode || undefined,
    postalCode,
  })

  const { deliveryProblem, quote } = quoting.priced ?? {}
  const fitting = quote?.deliveryOptions[0]?.key
  if (!chosen && quoting.isCurrent && deliveryProblem && fitting && fitting !== firstFit)
    setFirstFit(fitting)

  function choose(next: DeliveryMethod): void {
    setChosen(next)
    saveDraftValue('delivery', next)
  }

  return { delivery: { method, choose, sendTo }, quoting }
}
