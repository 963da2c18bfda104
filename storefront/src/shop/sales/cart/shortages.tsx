import { chakra } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { setCartQuantity } from '~/shop/store/cart-store'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import type { CartItem } from './cart-items'
import { shortageText } from './item-notices'
import { OwnOrder } from './own-order'

type ShortagesProps = { items: CartItem[]; onFixed: () => void }

/** Names what ran short. The cart changes only when the shopper says so. */
export function Shortages({ items, onFixed }: ShortagesProps): ReactElement | null {
  const t = useT()
  const short = items.filter((item) => item.isShort)
  if (short.length === 0) return null

  function keepAvailable(): void {
    for (const { line, quoted } of short) setCartQuantity(line.variantId, quoted?.available ?? 0)
    onFixed()
  }

  return (
    <>
      <OwnOrder
        blocks={({ variantIds }) => short.some(({ line }) => variantIds.includes(line.variantId))}
      />
      <Alert
        tone="danger"
        title={t('cart.shortages.title')}
        action={<Button onClick={keepAvailable}>{t('cart.shortages.fix')}</Button>}
      >
        <chakra.ul mt="1" overflowWrap="anywhere">
          {short.map((item) => (
            <li key={item.line.variantId}>{`${item.label}: ${shortageText(item, t)}`}</li>
          ))}
        </chakra.ul>
      </Alert>
    </>
  )
}
