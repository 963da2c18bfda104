import { chakra } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT, type Translate } from '~/lib/use-t'
import { hasNewPrice, type CartItem } from './cart-items'

const Notice = chakra('p', { base: { mt: '1', fontSize: 'sm', fontWeight: 'medium' } })

export function shortageText({ isGone, quoted }: CartItem, t: Translate): string {
  return isGone ? t('cart.line.gone') : t('cart.line.short', { available: quoted?.available ?? 0 })
}

/** What has changed since the shopper chose this item. */
export function ItemNotices({ item }: { item: CartItem }): ReactElement {
  const t = useT()
  const money = useMoney()
  const { line, look } = item
  return (
    <>
      {item.isShort && <Notice color="danger">{shortageText(item, t)}</Notice>}
      {item.quoted?.pickupOnly && <Notice>{t('product.pickupOnly')}</Notice>}
      {hasNewPrice(item) && (
        <Notice color={look.unitPrice < line.price ? 'success' : 'warning'}>
          {t('cart.line.priceChanged', { before: money(line.price), now: money(look.unitPrice) })}
        </Notice>
      )}
    </>
  )
}
