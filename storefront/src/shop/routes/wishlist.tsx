import { useEffect, useRef, type ReactElement } from 'react'
import { PageMeta } from '~/lib/page-meta'
import { useHydrated } from '~/lib/use-hydrated'
import { useT } from '~/lib/use-t'
import { ProductGridSkeleton } from '~/shop/catalog/browsing/product-grid'
import { WishedProducts } from '~/shop/catalog/browsing/wished-products'
import { useWishlist } from '~/shop/store/wishlist-store'
import { ButtonLink } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { HeartIcon } from '~/ui/icons'
import { Page, PageHeading } from '~/ui/page'

export default function WishlistRoute(): ReactElement {
  const t = useT()
  const isHydrated = useHydrated()
  const ids = useWishlist()
  const count = ids.length
  const status = useRef<HTMLSpanElement>(null)
  const shownCount = useRef(count)

  // A card that is taken off the list takes the focus with it.
  useEffect(() => {
    if (count < shownCount.current && document.activeElement === document.body)
      status.current?.focus({ preventScroll: true })
    shownCount.current = count
  }, [count])

  return (
    <Page>
      <PageMeta title={t('wishlist.title')} noIndex />
      <PageHeading
        title={t('wishlist.title')}
        description={
          <span ref={status} role="status" tabIndex={-1}>
            {isHydrated ? t('wishlist.count', { count }) : t('common.loading')}
          </span>
        }
      />
      {!isHydrated && <ProductGridSkeleton count={4} />}
      {count > 0 && <WishedProducts ids={ids} />}
      {isHydrated && count === 0 && (
        <EmptyState
          icon={<HeartIcon size={32} />}
          title={t('wishlist.empty')}
          description={t('wishlist.emptyHint')}
        >
          <ButtonLink to="/products">{t('error.browseProducts')}</ButtonLink>
        </EmptyState>
      )}
    </Page>
  )
}
