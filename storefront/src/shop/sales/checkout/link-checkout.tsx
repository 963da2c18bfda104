import type { OrderRequest } from '@vitrina/shared/sales/order-schemas'
import type { OrderView, PlacedOrder, QuoteLine } from '@vitrina/shared/sales/order-views'
import { useEffect, type ReactElement } from 'react'
import { useNavigate, useRevalidator } from 'react-router-dom'
import { useSend } from '~/forms/use-send'
import { withQuery } from '~/lib/api'
import { leaveFor } from '~/lib/leave-for'
import { useLocalePath } from '~/lib/locale-link'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { clearDraft } from '~/shop/store/checkout-draft'
import { rememberOrder } from '~/shop/store/placed-orders'
import { toast } from '~/ui/toast'
import type { CartItem } from '../cart/cart-items'
import { AwaitingQuote } from '../cart/cart-states'
import type { QuoteState } from '../cart/use-quote'
import { buyerOrderApiPath } from '../orders/use-live-order'
import { CheckoutForm } from './checkout-form'
import { useBuyerAccount } from './use-buyer-account'
import { useDelivery } from './use-delivery'
import { asRefusal, type Placing } from './use-place-order'

function toItem(quoted: QuoteLine): CartItem {
  const { variantId, productId, name, quantity, unitPrice: price } = quoted
  const line = { variantId, productId, name, quantity, price }
  return { line, quoted, look: quoted, label: name, isGone: false, isShort: false }
}

/** The order exists already, so trying again can never make a second one. */
function useClaim(token: string, quoting: QuoteState): Placing {
  const t = useT()
  const navigate = useNavigate()
  const page = useLocalePath()(`/orders/${token}`)
  const { send, isBusy, failure, reset } = useSend(
    async (api, body: OrderRequest) => {
      const { paymentUrl } = await api<PlacedOrder>(`${buyerOrderApiPath(token)}/claim`, { body })
      clearDraft()
      rememberOrder(token)
      // The order's page first: it is where Back from a provider must lead.
      await navigate(page, { replace: true })
      if (paymentUrl) leaveFor(paymentUrl)
    },
    {
      staysBusy: true,
      onFailure: (thrown) => {
        if (asRefusal(thrown)?.code === 'not_allowed')
          toast({ tone: 'warning', title: t('link.over') })
        void quoting.refresh().catch(() => undefined)
      },
    },
  )
  return {
    isSending: isBusy,
    failure: asRefusal(failure),
    place: async (request) => asRefusal((await send(request)).failure),
    dismissFailure: reset,
  }
}

/** The shop's own checkout, for the goods that staff set aside. */
export function LinkCheckout({ order, token }: { order: OrderView; token: string }): ReactElement {
  const path = withQuery(`${buyerOrderApiPath(token)}/quote`, { locale: useLocale() })
  const { delivery, quoting } = useDelivery({ code: '' }, { path, lines: order.lines })
  const placing = useClaim(token, quoting)
  const account = useBuyerAccount()
  const { priced, error } = quoting

  // It expired, or was filled in, while it was open. The loader then leads to the order's page.
  const isOver = error?.code === 'not_allowed'
  const { revalidate } = useRevalidator()
  useEffect(() => {
    if (isOver) void revalidate()
  }, [isOver, revalidate])

  if (!priced || account === undefined) return <AwaitingQuote {...quoting} />
  return (
    <CheckoutForm
      key={account?.id}
      items={priced.quote.lines.map(toItem)}
      paid={order.amountPaid - order.amountRefunded}
      {...{ account, priced, quoting, placing, delivery }}
    />
  )
}
