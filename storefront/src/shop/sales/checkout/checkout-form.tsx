import { chakra, Stack } from '@chakra-ui/react'
import type { Account } from '@vitrina/shared/people/account-views'
import { likelierState } from '@vitrina/shared/people/postal-codes'
import { readPostalCode } from '@vitrina/shared/people/read-postal-code'
import { suitsPurchase } from '@vitrina/shared/sales/payment-methods'
import { useEffect, useRef, useState, type PropsWithChildren, type ReactElement } from 'react'
import type { ApiError } from '~/lib/api-error'
import { useOffersEmails } from '~/lib/site-context'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { useAnnounced } from '~/shop/store/shop-events'
import { Checkbox } from '~/ui/choice'
import { Columns } from '~/ui/summary-layout'
import { TextareaField } from '~/ui/text-field'
import type { CartItem } from '../cart/cart-items'
import type { PricedCart, QuoteState } from '../cart/use-quote'
import { GiftCardField } from '../payments/gift-card-field'
import { PaymentOptions } from '../payments/payment-options'
import { useGiftCard } from '../payments/use-gift-card'
import { CheckoutSummary } from './checkout-summary'
import { ContactFields } from './contact-fields'
import { DeliveryStep } from './delivery-step'
import { KeepInTouch } from './keep-in-touch'
import { InvoiceFields } from '~/forms/invoice-fields'
import { AccountOffer, savableDetails, SaveDetails } from './save-details'
import { useAddressChoice } from './use-address-choice'
import { useChoice } from './use-choice'
import type { Delivery } from './use-delivery'
import { useDetailsForm, type Details } from './use-details-form'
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
  account: Account | null
  items: CartItem[]
  /** A payment link has none: its goods and their prices are settled. */
  discount?: DiscountCode
  /** What staff have already taken of a payment link. */
  paid?: number
  priced: PricedCart
  quoting: QuoteState
  placing: Placing
  delivery: Delivery
}

export function CheckoutForm(props: CheckoutFormProps): ReactElement {
  const { account, items, discount, paid = 0, priced, quoting, placing, delivery } = props
  const { quote, request } = priced
  const t = useT()
  const locale = useLocale()
  const unpaid = Math.max(0, quote.total - paid)
  const gift = useGiftCard(unpaid)
  const left = { ...request, total: unpaid - gift.amount, currency: quote.currency }
  const isFree = left.total === 0 && quote.subtotal > 0
  const methods = quote.paymentMethods.filter((method) => !gift.card || suitsPurchase(method, left))
  const [payment, choosePayment] = useChoice('payment', isFree ? [] : methods)
  const choice = useAddressChoice(account)
  const savedAddress = choice.saved
  const { isShipped } = delivery
  const [invoicing, chooseInvoicing] = useChoice('invoicing', ['no', 'yes'])
  const withAddress = isShipped && !savedAddress
  const withInvoice = invoicing === 'yes'
  const { form, field, address, showProblems } = useDetailsForm({
    account,
    withAddress,
    withInvoice,
  })
  const [saving, chooseSaving] = useChoice('saving', ['no', 'yes'])
  const [inTouch, chooseInTouch] = useChoice('inTouch', ['no', 'yes'])
  const offersEmails = useOffersEmails() && discount !== undefined
  const place = savedAddress ?? address
  const [keptPlace, keepPlace] = useState<string>()
  const placeKey = `${place.postalCode} ${place.state}`
  const isInDoubt = isShipped && likelierState(place) !== undefined && keptPlace !== placeKey
  const canOrder =
    quoting.isCurrent &&
    request.delivery !== undefined &&
    (isFree || payment !== undefined) &&
    !items.some((item) => item.isShort)

  const { sendTo } = delivery
  // A saved address may be from before codes were checked.
  useEffect(() => sendTo(readPostalCode(place.postalCode)), [sendTo, place.postalCode])

  useAnnounced({ type: 'checkout', quote })

  const element = useRef<HTMLFormElement>(null)
  const { submitCount } = form.formState
  useEffect(() => {
    if (submitCount === 0) return
    // The discount code has no name: its problem stops nothing, so it doesn't take the focus.
    element.current
      ?.querySelector<HTMLElement>('[name][aria-invalid=true], [data-problem]')
      ?.focus()
  }, [submitCount])

  function changeAddress(id: string): void {
    choice.choose(id)
    placing.dismissFailure()
  }

  async function submit(details: Details): Promise<void> {
    // A code that was typed and not applied: the shopper sees what it does before ordering.
    if (discount?.isEdited) return discount.apply()
    if (gift.typed.trim()) return gift.apply()
    const { postalCode: _quoted, delivery, ...cart } = request
    if (!canOrder || !delivery || isInDoubt) return
    const address = isShipped ? (savedAddress ?? details.address) : null
    const order = {
      ...cart,
      delivery,
      ...details,
      address,
      payment,
      locale,
      expectedTotal: quote.total,
      giftCard: gift.request,
      newsletter: (offersEmails && inTouch === 'yes') || undefined,
    }
    const savable = account && savableDetails(account, details.customer.phone, details.address)
    const saveDetails = (saving === 'yes' && savable) || undefined
    const refusal = await placing.place({ ...order, saveDetails })
    if (refusal && !(savedAddress && addressProblem(refusal))) showProblems(refusal.fields)
    if (refusal?.fields.discountCode) discount?.remove(refusal.fields.discountCode)
    if (refusal?.details.without) discount?.doWithout(refusal.details.without)
    if (refusal?.fields.giftCard) gift.remove()
  }

  return (
    <form ref={element} noValidate onSubmit={(event) => void form.handleSubmit(submit)(event)}>
      <Columns>
        <Stack gap="10">
          <Step number={1} title={t('checkout.contact')}>
            <ContactFields {...{ form, field, account }} />
            {offersEmails && (
              <KeepInTouch
                form={form}
                cart={request}
                isOn={inTouch === 'yes'}
                onChange={(isOn) => chooseInTouch(isOn ? 'yes' : 'no')}
              />
            )}
          </Step>
          <Step number={2} title={t('checkout.delivery')}>
            <DeliveryStep
              {...{ priced, delivery }}
              choice={{ ...choice, choose: changeAddress }}
              form={address}
              problem={savedAddress && addressProblem(placing.failure)}
              onKeepState={isInDoubt ? () => keepPlace(placeKey) : undefined}
            />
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
              !gift.request && <p>{t('checkout.payment.free')}</p>
            ) : (
              <PaymentOptions
                offered={methods}
                amount={left.total}
                wallets={quote.wallets}
                value={payment}
                onChange={choosePayment}
              />
            )}
            {unpaid > 0 && <GiftCardField gift={gift} />}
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
        <CheckoutSummary
          {...{ items, priced, quoting, placing, discount, payment, canOrder, paid }}
          credit={gift.amount}
        />
      </Columns>
    </form>
  )
}
