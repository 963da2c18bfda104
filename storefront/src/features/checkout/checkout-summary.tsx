import { Stack } from '@chakra-ui/react'
import { PROVIDER_OF, type PaymentMethod } from '@vitrina/shared/orders/payment-methods'
import { useRef, type ReactElement } from 'react'
import type { CartItem } from '~/features/cart/cart-items'
import { StaleQuote } from '~/features/cart/cart-states'
import { ItemNotices } from '~/features/cart/item-notices'
import { Shortages } from '~/features/cart/shortages'
import type { PricedCart, QuoteState } from '~/features/cart/use-quote'
import { SummaryPanel } from '~/features/orders/summary-layout'
import { SummaryLine } from '~/features/orders/summary-line'
import { TotalsList } from '~/features/orders/totals-list'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { TextLink } from '~/ui/text-link'
import { DiscountField } from './discount-field'
import { LegalNote } from './legal-note'
import { RefusalNotice } from './refusal-notice'
import { TotalChange } from './total-change'
import { UnansweredOrder } from './unanswered-order'
import type { DiscountCode } from './use-discount-code'
import type { Placing } from './use-place-order'

type CheckoutSummaryProps = {
  items: CartItem[]
  priced: PricedCart
  quoting: QuoteState
  placing: Placing
  discount: DiscountCode
  payment?: PaymentMethod
  canOrder: boolean
}

/** What is being bought, and right above the button, whatever stands in its way. */
export function CheckoutSummary(props: CheckoutSummaryProps): ReactElement {
  const { items, priced, quoting, placing, discount, payment, canOrder } = props
  const { quote, request } = priced
  const t = useT()
  const button = useRef<HTMLButtonElement>(null)
  const isShort = items.some((item) => item.isShort)
  const action = payment && payment in PROVIDER_OF ? 'checkout.placeAndPay' : 'checkout.place'

  function afterAdjusting(): void {
    placing.dismissFailure()
    button.current?.focus()
  }

  const editCart = (
    <TextLink to="/cart" fontSize="sm" py="3" my="-3">
      {t('checkout.editCart')}
    </TextLink>
  )
  return (
    <SummaryPanel title={t('checkout.summary')} action={editCart}>
      <Stack as="ul" gap="4">
        {items.map(
          (item) =>
            item.quoted && (
              <SummaryLine key={item.line.variantId} line={item.quoted} currency={quote.currency}>
                {!placing.unanswered && <ItemNotices item={item} />}
              </SummaryLine>
            ),
        )}
      </Stack>
      <DiscountField discount={discount} priced={priced} />
      <div aria-live="polite" aria-busy={!quoting.isCurrent}>
        <TotalsList totals={quote} delivery={request.delivery} />
      </div>
      <StaleQuote {...quoting} />
      <TotalChange priced={priced} />
      {!placing.isSending && <UnansweredOrder placing={placing} />}
      {/* An unanswered order may itself be what took the last unit. */}
      {!placing.unanswered && <Shortages items={items} onFixed={afterAdjusting} />}
      {!isShort && <RefusalNotice placing={placing} />}
      <Button
        ref={button}
        type="submit"
        variant="accent"
        size="lg"
        loading={placing.isSending}
        aria-disabled={!canOrder && !placing.isSending}
      >
        {t(placing.isSending ? 'checkout.placing' : action)}
      </Button>
      <LegalNote />
    </SummaryPanel>
  )
}
