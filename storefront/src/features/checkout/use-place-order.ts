import type { OrderRequest } from '@vitrina/shared/orders/order-schemas'
import type { PlacedOrder } from '@vitrina/shared/orders/order-views'
import { PROVIDER_OF } from '@vitrina/shared/orders/payment-methods'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { useNavigate } from 'react-router'
import { useSWRConfig } from 'swr'
import { leaveFor } from '~/features/orders/leave-for'
import { ApiError, toApiError } from '~/lib/api-error'
import { useLocalStore } from '~/lib/local-store'
import { useLocalePath } from '~/lib/locale-link'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'
import { attemptStore } from './attempt-store'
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

/** After this long the shopper may have changed their mind, so sending again takes a click. */
const RESUME_WITHIN_MS = 2 * 60_000

export function usePlaceOrder({ resumes = false } = {}): Placing {
  const t = useT()
  const navigate = useNavigate()
  const localePath = useLocalePath()
  const { mutate } = useSWRConfig()
  const attempt = useLocalStore(attemptStore)
  const [isSending, setSending] = useState(false)
  const [failure, setFailure] = useState<ApiError>()
  // State is a render late, and two clicks can fit in that time.
  const isBusy = useRef(false)

  function goPay({ paymentUrl }: PlacedOrder): void {
    if (paymentUrl) leaveFor(paymentUrl)
    else
      toast({
        tone: 'warning',
        title: t('checkout.noProvider.title'),
        description: t('checkout.noProvider.help'),
      })
  }

  async function place(
    request: OrderRequest,
    { isClick = true } = {},
  ): Promise<ApiError | undefined> {
    if (isBusy.current) return undefined
    isBusy.current = true
    setSending(true)
    setFailure(undefined)
    try {
      const { order, isEarlierVersion } = await submitOrder(request)
      // The order's page first: it is where Back from a provider must lead.
      await navigate(localePath(`/orders/${order.token}`), { replace: true })
      if (isEarlierVersion)
        toast({ title: t('checkout.earlier.title'), description: t('checkout.earlier.help') })
      // Browsers' Back skips a page that left without a click, so a resumed order stays.
      else if (isClick && request.payment in PROVIDER_OF) goPay(order)
      return undefined
    } catch (thrown) {
      const error = thrown instanceof ApiError ? thrown : toApiError(500)
      // A refusal means that the quote or the shop's settings on show are out of date.
      if (!attemptStore.get()) await mutate(() => true)
      isBusy.current = false
      setSending(false)
      setFailure(error)
      return error
    }
  }

  const resume = useEffectEvent(() => {
    const { requests: [request] = [], sentAt = 0 } = attemptStore.get() ?? {}
    if (resumes && request && Date.now() - sentAt < RESUME_WITHIN_MS)
      void place(request, { isClick: false })
  })
  useEffect(() => resume(), [])

  return {
    isSending,
    unanswered: attempt?.requests[0],
    failure,
    place,
    dismissFailure: () => setFailure(undefined),
  }
}
