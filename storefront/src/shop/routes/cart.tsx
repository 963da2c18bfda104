import { chakra } from '@chakra-ui/react'
import { useRef, useState, type ReactElement } from 'react'
import { ServerOnly } from '~/lib/early/server-only'
import { PageMeta } from '~/lib/page-meta'
import { useHydrated } from '~/lib/use-hydrated'
import { useT } from '~/lib/use-t'
import { CartContents } from '~/shop/sales/cart/cart-contents'
import { CartPreview } from '~/shop/sales/cart/cart-preview'
import { EmptyCart } from '~/shop/sales/cart/cart-states'
import { RefusalNotice } from '~/shop/sales/checkout/refusal-notice'
import { UnansweredOrder } from '~/shop/sales/checkout/unanswered-order'
import { usePlaceOrder } from '~/shop/sales/checkout/use-place-order'
import { useCartCount } from '~/shop/store/cart-store'
import { Page, PageHeading } from '~/ui/page'

function ItemCount(): ReactElement | null {
  const t = useT()
  const count = useCartCount()
  return count > 0 ? <chakra.p color="fg.muted">{t('cart.count', { count })}</chakra.p> : null
}

function Cart({ onRemoved }: { onRemoved: (announcement: string) => void }): ReactElement {
  const count = useCartCount()
  const isHydrated = useHydrated()
  if (!isHydrated) return <ServerOnly>{import.meta.env.SSR && <CartPreview />}</ServerOnly>
  return count > 0 ? <CartContents onRemoved={onRemoved} /> : <EmptyCart />
}

export default function CartRoute(): ReactElement {
  const t = useT()
  const placing = usePlaceOrder()
  const top = useRef<HTMLDivElement>(null)
  const [announcement, setAnnouncement] = useState('')

  function announceRemoval(text: string): void {
    setAnnouncement(text)
    top.current?.focus({ preventScroll: true })
  }

  return (
    <Page maxW="6xl">
      <PageMeta title={t('cart.title')} noIndex />
      <div ref={top} tabIndex={-1}>
        <PageHeading title={t('cart.title')}>
          <ItemCount />
        </PageHeading>
      </div>
      <chakra.p role="status" srOnly>
        {announcement}
      </chakra.p>
      <UnansweredOrder placing={placing} mb="8" />
      <RefusalNotice placing={placing} mb="8" />
      <Cart onRemoved={announceRemoval} />
    </Page>
  )
}
