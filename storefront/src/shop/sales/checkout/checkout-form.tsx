import { chakra, Stack } from '@chakra-ui/react'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import type { Account } from '@vitrina/shared/people/account-views'
import { needsAddress, type DeliveryMethod } from '@vitrina/shared/sales/delivery'
import { useEffect, useRef, type PropsWithChildren, type ReactElement } from 'react'
import { AddressFields } from '~/forms/address-fields'
import type { ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { useCartLines } from '~/shop/store/cart-store'
import { useAnnounced } from '~/shop/store/shop-events'
import { Checkbox } from '~/ui/choice'
import { Columns } from '~/ui/summary-layout'
import { TextareaField } from '~/ui/text-field'
import { cartItems } from '../cart/cart-items'
import type { PricedCart, QuoteState } from '../cart/use-quote'
import { PaymentOptions } from '../payments/payment-options'
import { CheckoutSummary } from './checkout-summary'
import { ContactFields } from './contact-fields'
import { DeliveryOptions } from './delivery-options'
import { InvoiceFields } from './invoice-fields'
import { AccountOffer, savableDetails, SaveDetails } from './save-details'
import { ANOTHER_ADDRESS, SavedAddresses } from './saved-addresses'
import { useChoice } from './use-choice'
import { hasTypedAddress, useDetailsForm, type Details } from './use-details-form'
import type { DiscountCode } from './use-discount-code'
import type { Placing } from './use-place-order'

type StepProps = PropsWithChildren<{ number: number; title: string }>

function Step({ number, title, children }: StepProps): ReactElement {
  return (
    <chakra.fieldset minW="0">
      <chakra.legend mb="5">
        <chakra.h2 display="flex" alignItems="center" gap="3" textStyle="heading">
          <chakra.span
            aria-hidden
            display="grid"
            placeItems="center"
            w="7"
            h="8"
            pt="0.5"
            bg="accent.subtle"
            color="accent.emphasized"
            borderTopRadius="arch"
            fontSize="md"
          >
            {number}
          </chakra.span>
          {title}
        </chakra.h2>
      </chakra.legend>
      <Stack gap="3">{children}</Stack>
    </chakra.fieldset>
  )
}

function addressProblem(refusal?: ApiError): string | undefined {
  return Object.entries(refusal?.fields ?? {}).find(([path]) => path.startsWith('address.'))?.[1]
}

type CheckoutFormProps = {
  site: SiteView
  account: Account | null
  discount: DiscountCode
  priced: PricedCart
  quoting: QuoteState
  placing: Placing
  delivery: DeliveryMethod
  onDeliveryChange: (delivery: DeliveryMethod) => void
}

export function CheckoutForm(props: CheckoutFormProps): ReactElement {
  const { site, account, discount, priced, quoting, placing, delivery, onDeliveryChange } = props
  const { quote, request } = priced
  const t = useT()
  const locale = useLocale()
  const items = cartItems(useCartLines(), quote)
  const isFree = quote.total === 0 && quote.subtotal > 0
  const [payment, choosePayment] = useChoice('payment', isFree ? [] : quote.paymentMethods)
  const addresses = needsAddress(delivery) ? (account?.addresses ?? []) : []
  const addressIds = [...addresses.map(({ id }) => id), ANOTHER_ADDRESS]
  // An address typed before signing in is where they meant it to go.
  const preferred = hasTypedAddress() ? ANOTHER_ADDRESS : undefined
  const [addressId, chooseAddress] = useChoice('savedAddress', addressIds, preferred)
  const savedAddress = addresses.find(({ id }) => id === addressId)
  const [invoicing, chooseInvoicing] = useChoice('invoicing', ['no', 'yes'])
  const withAddress = needsAddress(delivery) && !savedAddress
  const withInvoice = invoicing === 'yes'
  const { form, field, showProblems } = useDetailsForm({ account, withAddress, withInvoice })
  const [saving, chooseSaving] = useChoice('saving', ['no', 'yes'])
  const canOrder =
    quoting.isCurrent && (isFree || payment !== undefined) && !items.some((item) => item.isShort)

  useAnnounced({ type: 'checkout', quote })

  const element = useRef<HTMLFormElement>(null)
  const { submitCount } = form.formState
  useEffect(() => {
    // The discount code has no name: its problem stops nothing, so it doesn't take the focus.
    element.current?.querySelector<HTMLElement>('[name][aria-invalid=true]')?.focus()
  }, [submitCount])

  function changeAddress(id: string): void {
    chooseAddress(id)
    placing.dismissFailure()
  }

  async function submit(details: Details): Promise<void> {
    // A code that was typed and not applied: the shopper sees what it does before ordering.
    if (discount.isEdited) return discount.apply()
    if (!canOrder) return
    const address = savedAddress ?? details.address
    const order = { ...request, ...details, address, payment, locale, expectedTotal: quote.total }
    const savable = account && savableDetails(account, details.customer.phone, details.address)
    const saveDetails = (saving === 'yes' && savable) || undefined
    const refusal = await placing.place({ ...order, saveDetails })
    if (refusal && !(savedAddress && addressProblem(refusal))) showProblems(refusal.fields)
    if (refusal?.fields.discountCode) discount.remove(refusal.fields.discountCode)
  }

  return (
    <form ref={element} noValidate onSubmit={(event) => void form.handleSubmit(submit)(event)}>
      <Columns>
        <Stack gap="10">
          <Step number={1} title={t('checkout.contact')}>
            <ContactFields {...{ form, field, account }} />
          </Step>
          <Step number={2} title={t('checkout.delivery')}>
            <DeliveryOptions
              site={site}
              priced={priced}
              value={delivery}
              onChange={onDeliveryChange}
            />
            <SavedAddresses
              addresses={addresses}
              value={addressId}
              problem={savedAddress && addressProblem(placing.failure)}
              onChange={changeAddress}
            />
            {withAddress && <AddressFields field={field} />}
            {account ? (
              <SaveDetails
                {...{ form, account, withAddress }}
                isOn={saving === 'yes'}
                onChange={(isOn) => chooseSaving(isOn ? 'yes' : 'no')}
              />
            ) : (
              <AccountOffer />
            )}
          </Step>
          <Step number={3} title={t('checkout.payment')}>
            {isFree ? (
              <p>{t('checkout.payment.free')}</p>
            ) : (
              <PaymentOptions
                offered={quote.paymentMethods}
                wallets={quote.wallets}
                value={payment}
                onChange={choosePayment}
              />
            )}
          </Step>
          <Stack gap="5" mt="-3">
            <Checkbox
              label={t('checkout.invoice')}
              hint={t('checkout.invoice.hint')}
              checked={withInvoice}
              onChange={(event) => chooseInvoicing(event.target.checked ? 'yes' : 'no')}
            />
            {withInvoice && <InvoiceFields field={field} />}
            <TextareaField label={t('checkout.note')} optional rows={2} {...field('note')} />
          </Stack>
        </Stack>
        <CheckoutSummary {...{ items, priced, quoting, placing, discount, payment, canOrder }} />
      </Columns>
    </form>
  )
}
