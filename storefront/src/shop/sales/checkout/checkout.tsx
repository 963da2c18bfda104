import type { ReactElement } from 'react'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { useCartLines } from '~/shop/store/cart-store'
import { Alert } from '~/ui/alert'
import { EmptyState } from '~/ui/empty-state'
import { Spinner } from '~/ui/spinner'
import { cartItems } from '../cart/cart-items'
import { AwaitingQuote, EmptyCart } from '../cart/cart-states'
import { ContactShop } from '../payments/contact-shop'
import { CheckoutForm } from './checkout-form'
import { RefusalNotice } from './refusal-notice'
import { UnansweredOrder } from './unanswered-order'
import { useBuyerAccount } from './use-buyer-account'
import { useDelivery } from './use-delivery'
import { useDiscountCode } from './use-discount-code'
import { usePlaceOrder } from './use-place-order'

/** The form, or what stands in for it. Only the browser renders this: it starts from storage. */
export function Checkout(): ReactElement {
  const t = useT()
  const site = useSite()
  const lines = useCartLines()
  const isEmpty = lines.length === 0
  const placing = usePlaceOrder({ resumes: true })
  const discount = useDiscountCode()
  const { delivery, quoting } = useDelivery(discount)
  const { priced } = quoting
  const account = useBuyerAccount()

  const deliversNothing = site?.deliveries.length === 0
  if (!isEmpty && site && !deliversNothing && priced && account !== undefined)
    return (
      <CheckoutForm
        key={account?.id}
        items={cartItems(lines, priced.quote)}
        {...{ account, discount, priced, quoting, placing, delivery }}
      />
    )

  if (placing.isSending)
    return <EmptyState role="status" icon={<Spinner />} title={t('checkout.placing')} />

  return (
    <>
      <UnansweredOrder placing={placing} mb="8" />
      <RefusalNotice placing={placing} mb="8" />
      {isEmpty && <EmptyCart />}
      {!isEmpty && !deliversNothing && <AwaitingQuote {...quoting} />}
      {!isEmpty && deliversNothing && (
        <Alert tone="warning" action={<ContactShop />}>
          {t('checkout.delivery.none')}
        </Alert>
      )}
    </>
  )
}
