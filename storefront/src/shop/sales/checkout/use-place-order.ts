import type { OrderRequest } from '@vitrina/shared/sales/order-schemas'
import type { PlacedOrder } from '@vitrina/shared/sales/order-views'
import { isConfirmedByStaff } from '@vitrina/shared/sales/payment-methods'
import { useEffect, useEffectEvent } from 'react'
import { useNavigate } from 'react-router-dom'
import { useSWRConfig } from 'swr'
import { useSend } from '~/forms/use-send'
import type { Api } from '~/lib/api'
import { ApiError, toApiError } from '~/lib/api-error'
import { leaveFor } from '~/lib/leave-for'
import { useLocalStore } from '~/lib/local-store'
import { useLocalePath } from '~/lib/locale-link'
import { useT } from '~/lib/use-t'
import { attemptStore } from '~/shop/store/attempt-store'
import { toast } from '~/ui/toast'
import { submitOrder } from './order-attempt'

export type Placing = {
  /** Stays true after a yes, until the order's page takes over. */
  isSending: boolean
  /** What was sent and got no answer. */
  unanswered?: OrderRequest
  /** Why the last try ended without an order. */
  failure?: ApiError
  place: (request: OrderRequest) => Promise<ApiError | undefined>
  dismissFailure: () => void
}

type Try = { request: OrderRequest; isClick: boolean }

export const asRefusal = (failure: unknown): ApiError | undefined =>
  failure instanceof ApiError ? failure : undefined

/** After this long the shopper may have changed their mind, so sending again takes a click. */
const RESUME_WITHIN_MS = 2 * 60_000

export function usePlaceOrder({ resumes = false } = {}): Placing {
  const t = useT()
  const navigate = useNavigate()
  const localePath = useLocalePath()
  const { mutate } = useSWRConfig()
  const attempt = useLocalStore(attemptStore)

  function goPay({ paymentUrl }: PlacedOrder): void {
    if (paymentUrl) leaveFor(paymentUrl)
    else
      toast({
        tone: 'warning',
        title: t('checkout.noProvider.title'),
        description: t('checkout.noProvider.help'),
      })
  }

  async function placeOrder(api: Api, { request, isClick }: Try): Promise<void> {
    try {
      const { order, isEarlierVersion } = await submitOrder(api, request)
      const orderPage = localePath(`/orders/${order.token}`)
      // The router reloads this page if the next one's script is gone, as after an upgrade.
      history.replaceState({ ...history.state, orderPage }, '')
      // The order's page first: it is where Back from a provider must lead.
      await navigate(orderPage, { replace: true })
      if (isEarlierVersion)
        toast({ title: t('checkout.earlier.title'), description: t('checkout.earlier.help') })
      // Browsers' Back skips a page that left without a click, so a resumed order stays.
      else if (isClick && request.payment && !isConfirmedByStaff(request.payment)) goPay(order)
    } catch (error) {
      // A refusal means that the quote or the shop's settings on show are out of date.
      if (!attemptStore.get()) await mutate(() => true)
      throw error instanceof ApiError ? error : toApiError(500)
    }
  }

  const { send, isBusy, failure, reset } = useSend(placeOrder, { staysBusy: true })

  const resume = useEffectEvent(() => {
    if (history.state?.orderPage) return location.replace(history.state.orderPage)
    const { requests: [request] = [], sentAt = 0 } = attemptStore.get() ?? {}
    if (resumes && request && Date.now() - sentAt < RESUME_WITHIN_MS)
      void send({ request, isClick: false })
  })
  useEffect(() => resume(), [])

  return {
    isSending: isBusy,
    unanswered: attempt?.requests[0],
    failure: asRefusal(failure),
    place: async (request) => asRefusal((await send({ request, isClick: true })).failure),
    dismissFailure: reset,
  }
}
