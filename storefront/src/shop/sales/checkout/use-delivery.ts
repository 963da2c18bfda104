import { readPostalCode } from '@vitrina/shared/people/read-postal-code'
import { needsAddress, type DeliveryMethod } from '@vitrina/shared/sales/delivery'
import type { Quote } from '@vitrina/shared/sales/order-views'
import { useState } from 'react'
import { useSite } from '~/lib/site-context'
import { readDraft, saveDraftValue } from '~/shop/store/checkout-draft'
import { useQuote, type Goods, type QuoteState } from '../cart/use-quote'
import { openDraft } from './use-details-form'
import type { DiscountCode } from './use-discount-code'

export type Delivery = {
  /** It may not fit, which the quote then says. */
  method: DeliveryMethod | undefined
  /** Whether the order needs an address. */
  isShipped: boolean
  choose: (method: DeliveryMethod) => void
  sendTo: (postalCode: string | undefined) => void
}

/** A postal code that is still to be typed is no such answer. */
export function cannotShip({ noShipping }: Quote): boolean {
  return noShipping !== null && noShipping !== 'postal-code'
}

/** Until the buyer chooses, the first method that fits. A choice is never changed for them. */
export function useDelivery(
  { code, without }: Pick<DiscountCode, 'code' | 'without'>,
  goods?: Goods,
): { delivery: Delivery; quoting: QuoteState } {
  const [chosen, setChosen] = useState(() => readDraft().delivery)
  const [firstFit, setFirstFit] = useState<DeliveryMethod>()
  const [postalCode, sendTo] = useState(() =>
    readPostalCode(openDraft()['address.postalCode'] ?? ''),
  )
  const first = useSite()?.deliveries[0]?.method
  const method = chosen ?? firstFit ?? first
  const quoting = useQuote(
    {
      delivery: method,
      discountCode: code || undefined,
      without,
      postalCode,
    },
    goods,
  )

  const { deliveryProblem, quote } = quoting.priced ?? {}
  const fitting = quote?.deliveryOptions[0]?.key
  if (!chosen && quoting.isCurrent && deliveryProblem && fitting && fitting !== firstFit)
    setFirstFit(fitting)

  function choose(next: DeliveryMethod): void {
    setChosen(next)
    saveDraftValue('delivery', next)
  }

  const isShipped = method !== undefined && needsAddress(method) && !(quote && cannotShip(quote))
  return { delivery: { method, isShipped, choose, sendTo }, quoting }
}
