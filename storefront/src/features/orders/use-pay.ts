import type { PlacedOrder } from '@vitrina/shared/orders/order-views'
import type { PaymentMethod } from '@vitrina/shared/orders/payment-methods'
import { useState } from 'react'
import { api } from '~/lib/api'
import { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { leaveFor } from './leave-for'
import { orderPath } from './use-live-order'

export type Paying = {
  /** The method that is being started. */
  busyWith?: PaymentMethod
  failure?: string
  pay: (payment: PaymentMethod) => Promise<void>
}

export function usePay(token: string, refresh: () => Promise<unknown>): Paying {
  const errorMessage = useErrorMessage()
  const [busyWith, setBusyWith] = useState<PaymentMethod>()
  const [failure, setFailure] = useState<string>()

  async function pay(payment: PaymentMethod): Promise<void> {
    if (busyWith) return
    setBusyWith(payment)
    setFailure(undefined)
    const path = `${orderPath(token)}/pay`
    const answer = await api<Pick<PlacedOrder, 'paymentUrl'>>(path, { body: { payment } }).catch(
      (error: unknown) =>
        setFailure((error instanceof ApiError && error.fields.payment) || errorMessage(error)),
    )
    // Also before leaving, since Back may bring this page again just as it was left.
    await refresh()
    setBusyWith(undefined)
    if (answer?.paymentUrl) leaveFor(answer.paymentUrl)
  }

  return { busyWith, failure, pay }
}
