import type { PlacedOrder } from '@vitrina/shared/sales/order-views'
import type { PaymentMethod } from '@vitrina/shared/sales/payment-methods'
import { useLocation, useNavigate } from 'react-router-dom'
import { fieldsOf, useSend } from '~/forms/use-send'
import { leaveFor } from '~/lib/leave-for'
import { useErrorMessage } from '~/lib/use-error-message'
import { buyerOrderApiPath } from './use-live-order'

export type Paying = {
  /** The method that is being started. */
  busyWith?: PaymentMethod
  failure?: string
  pay: (payment: PaymentMethod) => Promise<void>
}

export function usePay(token: string, refresh: () => Promise<unknown>): Paying {
  const errorMessage = useErrorMessage()
  const navigate = useNavigate()
  const { search } = useLocation()
  const { send, pending, failure } = useSend(
    async (api, payment: PaymentMethod) => {
      const path = `${buyerOrderApiPath(token)}/pay`
      const answer = await api<Pick<PlacedOrder, 'paymentUrl'>>(path, { body: { payment } })
      // Also before leaving, since Back may bring this page again just as it was left.
      await refresh()
      // The address may tell of a return from an earlier attempt, which says nothing of this one.
      if (search) await navigate({ search: '' }, { replace: true, preventScrollReset: true })
      return answer
    },
    { onFailure: () => refresh() },
  )

  async function pay(payment: PaymentMethod): Promise<void> {
    const { answer } = await send(payment)
    if (answer?.paymentUrl) leaveFor(answer.paymentUrl)
  }

  return {
    busyWith: pending,
    failure: failure === undefined ? undefined : fieldsOf(failure).payment || errorMessage(failure),
    pay,
  }
}
