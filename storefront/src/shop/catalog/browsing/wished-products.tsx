import { chakra } from '@chakra-ui/react'
import type { ProductList } from '@vitrina/shared/catalog/catalog-views'
import { MAX_WISHES } from '@vitrina/shared/people/basket'
import type { ReactElement } from 'react'
import useSWR from 'swr'
import { withQuery } from '~/lib/api'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { wishlistStore } from '~/shop/store/wishlist-store'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { LoadFailure } from '~/ui/load-failure'
import { ProductGrid, ProductGridSkeleton } from './product-grid'

const MAX_SKELETONS = 8

export function WishedProducts({ ids }: { ids: number[] }): ReactElement {
  const t = useT()
  const locale = useLocale()
  const { data, error, isValidating, mutate } = useSWR<ProductList>(
    withQuery('/api/shop/products', { ids: ids.join(','), limit: MAX_WISHES, locale }),
    { keepPreviousData: true },
  )
  if (!data && error) return <LoadFailure title={t('catalog.failed')} onRetry={mutate} />
  if (!data) return <ProductGridSkeleton count={Math.min(ids.length, MAX_SKELETONS)} />

  const products = ids.flatMap((id) => data.items.find((item) => item.id === id) ?? [])
  // Only a fresh answer about this very list can tell that a product is gone.
  const gone = isValidating || error ? 0 : ids.length - products.length
  const forgetGone = (): void => wishlistStore.set(products.map(({ id }) => id))

  return (
    <>
      {gone > 0 && (
        <Alert
          tone="info"
          title={t('wishlist.gone', { count: gone })}
          mb="8"
          action={
            <Button variant="link" size="sm" onClick={forgetGone}>
              {t('wishlist.forgetGone')}
            </Button>
          }
        />
      )}
      <chakra.h2 srOnly>{t('layout.products')}</chakra.h2>
      <ProductGrid products={products} priorityCount={4} />
    </>
  )
}
