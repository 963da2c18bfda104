import { Box, chakra } from '@chakra-ui/react'
import type { CategoryView, ProductList } from '@vitrina/shared/catalog/catalog-views'
import type { ReactElement } from 'react'
import { withQuery } from '~/lib/api'
import type { Preloaded } from '~/lib/preload'
import { usePreloaded } from '~/lib/use-preloaded'
import { useT } from '~/lib/use-t'
import { useUrlState } from '~/lib/use-url-state'
import { whenReachable } from '~/lib/when-reachable'
import { ButtonLink } from '~/ui/button'
import { ArrowRightIcon } from '~/ui/icons'
import { LoadFailure } from '~/ui/load-failure'
import { Tabs } from '~/ui/tabs'
import { CategorySelect, MAX_CATEGORY_CHIPS } from './category-select'
import { ProductGrid, ProductGridSkeleton } from './product-grid'

const COLLECTION_SIZE = 4

/** The category that the address names, or else the first. */
export function openCategory(
  categories: CategoryView[],
  params: URLSearchParams,
): CategoryView | undefined {
  return categories.find(({ slug }) => slug === params.get('category')) ?? categories[0]
}

export const samplePath = ({ slug }: CategoryView): string =>
  withQuery('/api/shop/products', { category: slug, limit: COLLECTION_SIZE })

type CollectionTabsProps = {
  categories: CategoryView[]
  open: CategoryView
  products: Preloaded<ProductList>
  /** Other pictures come first. */
  isBelow: boolean
}

export function CollectionTabs({
  categories,
  open,
  products,
  isBelow,
}: CollectionTabsProps): ReactElement {
  const t = useT()
  const { isPending, setSearch } = useUrlState()
  const { data: list, error, mutate } = usePreloaded(products)

  const choices = categories.map(({ slug, shortName }) => ({ value: slug, label: shortName }))
  const choose = (category: string): void =>
    whenReachable(() => setSearch(withQuery('', { category }), { replace: true }))

  const collection = (
    <>
      <Box display="flex" alignItems="center" justifyContent="space-between" gap="4" mb="5">
        <chakra.h2 textStyle="heading">{open.shortName}</chakra.h2>
        <ButtonLink
          to={withQuery('/products', { category: open.slug })}
          variant="link"
          flexShrink={0}
        >
          {t('catalog.viewCollection')}
          <ArrowRightIcon size={16} />
        </ButtonLink>
      </Box>
      {list && (
        <ProductGrid
          products={list.items}
          isStale={isPending}
          priorityCount={isBelow ? 0 : COLLECTION_SIZE}
        />
      )}
      {!list && error && (
        <LoadFailure headingAs="h3" title={t('catalog.failed')} onRetry={mutate} />
      )}
      {!list && !error && <ProductGridSkeleton count={COLLECTION_SIZE} />}
    </>
  )

  return choices.length > MAX_CATEGORY_CHIPS ? (
    <>
      <CategorySelect choices={choices} value={open.slug} onChange={choose} />
      <Box mt={{ base: '6', md: '10' }}>{collection}</Box>
    </>
  ) : (
    <Tabs label={t('catalog.categories')} tabs={choices} value={open.slug} onChange={choose}>
      {collection}
    </Tabs>
  )
}
