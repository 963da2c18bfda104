import type { ReactElement } from 'react'
import { CartSkeleton } from '~/features/cart/cart-states'
import { Checkout } from '~/features/checkout/checkout'
import { CheckoutIntro } from '~/features/checkout/checkout-intro'
import { PageMeta } from '~/lib/page-meta'
import { useHydrated } from '~/lib/use-hydrated'
import { useT } from '~/lib/use-t'
import { Page, PageHeading } from '~/ui/page'

export default function CheckoutRoute(): ReactElement {
  const t = useT()
  const isHydrated = useHydrated()
  return (
    <Page maxW="6xl">
      <PageMeta title={t('checkout.title')} noIndex />
      <PageHeading
        title={t('checkout.title')}
        description={<CheckoutIntro />}
        overflowWrap="anywhere"
      />
      {isHydrated ? <Checkout /> : <CartSkeleton />}
    </Page>
  )
}
