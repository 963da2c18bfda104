import { chakra, Stack } from '@chakra-ui/react'
import { isConfirmedByStaff, type PaymentMethod } from '@vitrina/shared/sales/payment-methods'
import { useRef, useState, type ReactElement, type ReactNode } from 'react'
import { FormattedMessage } from 'react-intl'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { SummaryPanel } from '~/ui/summary-layout'
import { TextLink } from '~/ui/text-link'
import { orderableLine, type CartItem } from '../cart/cart-items'
import { StaleQuote } from '../cart/cart-states'
import { ItemNotices } from '../cart/item-notices'
import { OwnOrder } from '../cart/own-order'
import { PromotionNotes } from '../cart/promotion-notes'
import { Shortages } from '../cart/shortages'
import type { PricedCart, QuoteState } from '../cart/use-quote'
import { SummaryLine } from '../orders/summary-line'
import { TotalsList } from '../orders/totals-list'
import { DiscountField } from './discount-field'
import { RefusalNotice } from './refusal-notice'
import { UnansweredOrder } from './unanswered-order'
import type { DiscountCode } from './use-discount-code'
import type { Placing } from './use-place-order'

/** Tells of a total that moved without the shopper choosing another delivery, place or code. */
function TotalChange({
  priced,
  total,
}: {
  priced: PricedCart
  total: number
}): ReactElement | null {
  const t = useT()
  const money = useMoney()
  const { request, asked } = priced
  const choices = JSON.stringify([request.delivery, asked.postalCode, asked.discountCode])
  const [seen, setSeen] = useState({ choices, total, before: total })
  if (seen.choices !== choices) setSeen({ choices, total, before: total })
  else if (seen.total !== total) setSeen({ choices, total, before: seen.total })
  if (seen.before === total) return null

  const totals = { before: money(seen.before), now: money(total) }
  return (
    <Alert role="alert" tone="warning" title={t('checkout.totalChanged', totals)}>
      {t('checkout.totalChanged.help')}
    </Alert>
  )
}

const linkTo = (path: string) =>
  function link(text: ReactNode): ReactElement {
    return (
      <TextLink to={path} target="_blank">
        {text}
      </TextLink>
    )
  }

const LINKS = { terms: linkTo('/pages/terms'), privacy: linkTo('/pages/privacy-policy') }

function LegalNote(): ReactElement {
  return (
    <chakra.p mt="-2" fontSize="xs" color="fg.muted" textAlign="center" textWrap="balance">
      <FormattedMessage id="checkout.legal" values={LINKS} />
    </chakra.p>
  )
}

type CheckoutSummaryProps = {
  items: CartItem[]
  priced: PricedCart
  quoting: QuoteState
  placing: Placing
  discount?: DiscountCode
  /** What a gift card pays. */
  credit: number
  paid: number
  payment?: PaymentMethod
  canOrder: boolean
}

/** What is being bought, and right above the button, whatever stands in its way. */
export function CheckoutSummary(props: CheckoutSummaryProps): ReactElement {
  const { items, priced, quoting, placing, discount, credit, paid, payment, canOrder } = props
  const { quote } = priced
  const t = useT()
  const button = useRef<HTMLButtonElement>(null)
  const isShort = items.some((item) => item.isShort)
  // An unanswered order may itself be what took the last unit.
  const showsOrderable = !placing.unanswered
  const totals = showsOrderable ? { ...quote, ...quote.orderable } : quote
  const refusedCode = priced.codeProblem ? priced.asked.discountCode : discount?.refused
  const action = payment && !isConfirmedByStaff(payment) ? 'checkout.placeAndPay' : 'checkout.place'

  function afterAdjusting(): void {
    placing.dismissFailure()
    button.current?.focus()
  }

  const editCart = discount && (
    <TextLink to="/cart" fontSize="sm" py="3" my="-3">
      {t('checkout.editCart')}
    </TextLink>
  )
  return (
    <SummaryPanel title={t('checkout.summary')} action={editCart}>
      <Stack as="ul" gap="4">
        {items.map(
          (item, index) =>
            item.quoted && (
              <SummaryLine
                key={index}
                line={showsOrderable ? orderableLine(item.quoted) : item.quoted}
                currency={quote.currency}
              >
                {showsOrderable && <ItemNotices item={item} />}
              </SummaryLine>
            ),
        )}
      </Stack>
      {discount && <DiscountField discount={discount} priced={priced} />}
      <PromotionNotes quote={quote} />
      <div aria-live="polite" aria-busy={!quoting.isCurrent}>
        <TotalsList totals={totals} paid={paid} credit={Math.min(credit, totals.total)} />
      </div>
      <StaleQuote {...quoting} />
      <TotalChange priced={priced} total={totals.total} />
      {!placing.isSending && <UnansweredOrder placing={placing} />}
      {showsOrderable && <Shortages items={items} onFixed={afterAdjusting} />}
      {!isShort && <RefusalNotice placing={placing} />}
      {refusedCode && !isShort && (
        <OwnOrder blocks={({ discountCode }) => discountCode === refusedCode} />
      )}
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
