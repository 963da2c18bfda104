import type { ReactElement } from 'react'
import { useAccount } from '~/features/account/use-account'
import { CartSkeleton } from '~/features/cart/cart-states'
import { Checkout } from '~/features/checkout/checkout'
import { PageMeta } from '~/lib/page-meta'
import { useHydrated } from '~/lib/use-hydrated'
import { useT } from '~/lib/use-t'
import { Page, PageHeading } from '~/ui/page'

export default function CheckoutRoute(): ReactElement {
  const t = useT()
  const isHydrated = useHydrated()
  const email = useAccount().account?.email
  const intro = email ? t('checkout.intro.signedIn', { email }) : t('checkout.intro')
  return (
    <Page maxW="6xl">
      <PageMeta title={t('checkout.title')} noIndex />
      <PageHeading title={t('checkout.title')} description={intro} overflowWrap="anywhere" />
      {isHydrated ? <Checkout /> : <CartSkeleton />}
    </Page>
  )
}
