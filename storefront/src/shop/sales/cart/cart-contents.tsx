import { MAX_LINE_QUANTITY } from '@vitrina/shared/people/cart-limits'
import { useEffect, useState, type ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { MonthlyPlan } from '~/shop/catalog/product/monthly-plan'
import { variantPath } from '~/shop/catalog/product/product-links'
import { ShippingEstimate, useRememberedCode } from '~/shop/catalog/product/shipping-estimate'
import { cartLooks, rememberLook } from '~/shop/store/cart-looks'
import { cartLines, removeFromCart, setCartQuantity, useCartLines } from '~/shop/store/cart-store'
import { forgetDraftValue, readDraft } from '~/shop/store/checkout-draft'
import { Button } from '~/ui/button'
import { Price } from '~/ui/price'
import { Columns } from '~/ui/summary-layout'
import { cartItems, hasNewPrice, type CartItem } from './cart-items'
import { CartRow, CartRows, Detail } from './cart-row'
import { StaleQuote } from './cart-states'
import { CartSummary, FreeShipping, useAmountToFreeShipping } from './cart-summary'
import { discountLabel } from './discount-label'
import { ItemNotices } from './item-notices'
import { PromotionNotes } from './promotion-notes'
import { Shortages } from './shortages'
import { useQuote } from './use-quote'

/** Until the shop says how many there are, the cart's own limit stands. */
const mostOf = ({ quoted, isGone }: CartItem): number =>
  isGone ? 0 : Math.min(quoted?.available ?? MAX_LINE_QUANTITY, MAX_LINE_QUANTITY)

const totalOf = (item: CartItem): number =>
  Math.min(item.line.quantity, mostOf(item)) * item.look.unitPrice

type ItemRowProps = { item: CartItem; isFirst: boolean; isCurrent: boolean; onRemove: () => void }

function ItemRow({ item, isFirst, isCurrent, onRemove }: ItemRowProps): ReactElement {
  const t = useT()
  const money = useMoney()
  const { line, look, quoted, label, isGone } = item
  const max = mostOf(item)
  // The notice of a new price takes the price's own line, so that the page moves less.
  const showsPrice = !isGone && !hasNewPrice(item)
  const notices = (
    <>
      <ItemNotices item={item} />
      {max === line.quantity && max < MAX_LINE_QUANTITY && (
        <Detail>{t('cart.line.allHeld', { available: max })}</Detail>
      )}
    </>
  )
  return (
    <CartRow
      variantId={line.variantId}
      name={look.name}
      variantName={look.variantName}
      label={label}
      path={isGone ? undefined : variantPath({ id: line.productId, slug: look.slug }, look.options)}
      picture={look.picture}
      priority={isFirst}
      price={showsPrice && <Price amount={look.unitPrice} compareAt={quoted?.compareAtPrice} />}
      notices={notices}
      quantity={line.quantity}
      max={max}
      total={money(totalOf(item))}
      isCurrent={isCurrent}
      onChange={(quantity) => setCartQuantity(line.variantId, quantity)}
      onRemove={onRemove}
    />
  )
}

type CartContentsProps = {
  /** Called with what happened, when the control that had the focus is going away. */
  onRemoved: (announcement: string) => void
}

/** Shows the lines as this browser remembers them, until the shop's quote says otherwise. */
export function CartContents({ onRemoved }: CartContentsProps): ReactElement {
  const t = useT()
  const money = useMoney()
  const [looks] = useState(cartLooks)
  const [code, setCode] = useState(() => readDraft().discountCode || undefined)
  const quoting = useQuote({ postalCode: useRememberedCode(), discountCode: code })
  const problem = quoting.priced?.codeProblem
  const quote = quoting.priced?.quote
  const items = cartItems(useCartLines(), quote, looks)
  const off = quote?.orderable.discount ?? 0
  const spent =
    (quote?.orderable.subtotal ?? items.reduce((sum, item) => sum + totalOf(item), 0)) - off
  const left = useAmountToFreeShipping(spent, quote)

  useEffect(() => {
    for (const { line, quoted } of cartItems(cartLines(), quote))
      if (quoted) rememberLook(line.variantId, quoted)
  }, [quote])

  function remove({ line, label }: CartItem): void {
    removeFromCart(line.variantId)
    onRemoved(t('cart.removed', { name: label }))
  }

  const freeShipping = left !== null && (
    <FreeShipping
      left={left > 0 ? money(left) : undefined}
      progress={`${(100 * spent) / (spent + left)}%`}
    />
  )

  return (
    <Columns>
      <CartRows>
        {items.map((item, index) => (
          <ItemRow
            key={item.line.variantId}
            item={item}
            isFirst={index === 0}
            isCurrent={quoting.isCurrent}
            onRemove={() => remove(item)}
          />
        ))}
      </CartRows>
      <CartSummary
        freeShipping={freeShipping}
        subtotal={money(spent)}
        discount={
          quote && off > 0 ? { label: discountLabel(quote, t), amount: money(-off) } : undefined
        }
        plan={
          quote && (
            <MonthlyPlan amount={spent} among={quote.paymentMethods} mt="-3" textAlign="center" />
          )
        }
        estimate={
          <ShippingEstimate
            quote={quoting.isCurrent ? quote : undefined}
            hasFailed={Boolean(quoting.error)}
          />
        }
        isQuoted={quote !== undefined}
        isCurrent={quoting.isCurrent}
        isShort={items.some((item) => item.isShort)}
      >
        {code && problem && (
          <Detail>
            {t('cart.codeProblem', { code, problem })}{' '}
            <Button
              variant="link"
              size="sm"
              px="1"
              my="-3"
              onClick={() => {
                forgetDraftValue('discountCode')
                setCode(undefined)
              }}
            >
              {t('checkout.code.remove')}
            </Button>
          </Detail>
        )}
        {quote && <PromotionNotes quote={quote} />}
        <StaleQuote {...quoting} />
        <Shortages items={items} onFixed={() => onRemoved(t('cart.shortages.fixed'))} />
      </CartSummary>
    </Columns>
  )
}
