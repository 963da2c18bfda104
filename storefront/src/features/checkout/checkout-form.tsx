import { Stack } from '@chakra-ui/react'
import { needsAddress, type DeliveryMethod } from '@vitrina/shared/orders/delivery'
import type { SiteView } from '@vitrina/shared/settings/site-view'
import { useEffect, useRef, type ReactElement } from 'react'
import { cartItems } from '~/features/cart/cart-items'
import { useCartLines } from '~/features/cart/cart-store'
import type { PricedCart, QuoteState } from '~/features/cart/use-quote'
import { Columns } from '~/features/orders/summary-layout'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { TextareaField } from '~/ui/text-field'
import { AddressFields } from './address-fields'
import { CheckoutSummary } from './checkout-summary'
import { ContactFields } from './contact-fields'
import { DeliveryOptions } from './delivery-options'
import { PaymentOptions } from './payment-options'
import { Step } from './step'
import { useChoice } from './use-choice'
import { useDetailsForm, type Details } from './use-details-form'
import type { Placing } from './use-place-order'

type CheckoutFormProps = {
  site: SiteView
  priced: PricedCart
  quoting: QuoteState
  placing: Placing
  delivery: DeliveryMethod
  onDeliveryChange: (delivery: DeliveryMethod) => void
}

export function CheckoutForm(props: CheckoutFormProps): ReactElement {
  const { site, priced, quoting, placing, delivery, onDeliveryChange } = props
  const { quote, request } = priced
  const t = useT()
  const locale = useLocale()
  const items = cartItems(useCartLines(), quote)
  const [payment, choosePayment] = useChoice('payment', quote.paymentMethods)
  const { form, field, showProblems } = useDetailsForm(needsAddress(delivery))
  const canOrder = quoting.isCurrent && payment !== undefined && !items.some((item) => item.isShort)

  const element = useRef<HTMLFormElement>(null)
  const { submitCount } = form.formState
  useEffect(() => {
    element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
  }, [submitCount])

  async function submit(details: Details): Promise<void> {
    if (!canOrder) return
    const order = { ...request, ...details, payment, locale, expectedTotal: quote.total }
    const refusal = await placing.place(order)
    if (refusal) showProblems(refusal.fields)
  }

  return (
    <form ref={element} noValidate onSubmit={(event) => void form.handleSubmit(submit)(event)}>
      <Columns>
        <Stack gap="10">
          <Step number={1} title={t('checkout.contact')}>
            <ContactFields field={field} />
          </Step>
          <Step number={2} title={t('checkout.delivery')}>
            <DeliveryOptions
              site={site}
              spent={quote.subtotal - quote.discount}
              value={delivery}
              onChange={onDeliveryChange}
            />
            {needsAddress(delivery) && <AddressFields field={field} />}
          </Step>
          <Step number={3} title={t('checkout.payment')}>
            <PaymentOptions
              offered={quote.paymentMethods}
              value={payment}
              onChange={choosePayment}
            />
          </Step>
          <TextareaField label={t('checkout.note')} optional rows={2} {...field('note')} />
        </Stack>
        <CheckoutSummary {...{ items, priced, quoting, placing, canOrder }} />
      </Columns>
    </form>
  )
}
