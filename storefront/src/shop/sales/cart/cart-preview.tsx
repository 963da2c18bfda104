import { FORMAT_LOCALES } from '@vitrina/shared/i18n/locales'
import { MAX_LINE_QUANTITY } from '@vitrina/shared/people/cart-limits'
import type { Picture } from '@vitrina/shared/platform/picture'
import type { ReactElement } from 'react'
import { InlineScript } from '~/lib/early/inline-script'
import { useSite } from '~/lib/site-context'
import { useLocale } from '~/lib/use-locale'
import { LOOKS_KEY } from '~/shop/store/cart-looks'
import { CART_KEY } from '~/shop/store/cart-store'
import { Columns } from '~/ui/summary-layout'
import { CartRow, CartRows } from './cart-row'
import { EmptyCart } from './cart-states'
import { CartSummary, FreeShipping, useAmountToFreeShipping } from './cart-summary'
import { paintCart } from './paint-cart'
import { useQuotePath } from './use-quote'

const BLANK_PICTURE: Picture = { url: '__picture__', alt: '', width: 0, height: 0, sources: [] }

const later = (): void => undefined

function BlankRow({ picture }: { picture?: Picture }): ReactElement {
  return (
    <CartRow
      variantId="__variantId__"
      name="__name__"
      variantName="__variantName__"
      label="__label__"
      path="/products/__product__"
      picture={picture}
      price="__price__"
      // At neither end, so that both of its buttons are on.
      quantity={2}
      max={MAX_LINE_QUANTITY}
      total="__total__"
      isCurrent={false}
      onChange={later}
      onRemove={later}
    />
  )
}

/**
 * The cart before its bundles have come. The page is cached for everyone, so it carries the cart's
 * own parts as templates with blanks, and `paintCart` fills them in the browser.
 */
export function CartPreview(): ReactElement {
  const locale = FORMAT_LOCALES[useLocale()]
  const quotePath = useQuotePath()
  const currency = useSite()?.currency ?? 'MXN'
  const freeFrom = useAmountToFreeShipping(0)
  const lacking = <FreeShipping left="__left__" progress="__progress__" />
  const earned = freeFrom !== null && <FreeShipping progress="100%" />
  const templates = {
    empty: <EmptyCart />,
    columns: <Columns />,
    rows: <CartRows />,
    row: <BlankRow picture={BLANK_PICTURE} />,
    'plain-row': <BlankRow />,
    summary: <CartSummary subtotal="__subtotal__" freeShipping={lacking} />,
    'free-summary': <CartSummary subtotal="__subtotal__" freeShipping={earned} />,
  }
  return (
    <>
      {Object.entries(templates).map(([name, part]) => (
        <template key={name} data-name={name}>
          {part}
        </template>
      ))}
      <InlineScript
        run={paintCart}
        input={{ cartKey: CART_KEY, looksKey: LOOKS_KEY, quotePath, locale, currency, freeFrom }}
      />
    </>
  )
}
