import { Box, chakra } from '@chakra-ui/react'
import type {
  CatalogFilters,
  CategoryView,
  ProductList,
} from '@vitrina/shared/catalog/catalog-views'
import type { ReactElement } from 'react'
import type { SWRResponse } from 'swr'
import { useT } from '~/lib/use-t'
import { Chips } from '~/ui/chips'
import { CatalogResults } from './catalog-results'
import { CatalogToolbar } from './catalog-toolbar'
import { CategorySelect, MAX_CATEGORY_CHIPS } from './category-select'
import { FilterPanel } from './filter-panel'
import { useCatalogQuery } from './use-catalog-query'

function CategoryPicker({ categories }: { categories: CategoryView[] }): ReactElement | null {
  const t = useT()
  const { query, change } = useCatalogQuery()
  const choices = categories
    .filter(({ department }) => !query.department || department === query.department)
    .map(({ slug, shortName }) => ({ value: slug, label: shortName }))
  if (choices.length < 2) return null

  // A shirt's size means nothing among the shoes.
  const choose = (category: string | null): void => change({ category: category || null, size: [] })
  if (choices.length > MAX_CATEGORY_CHIPS) {
    return (
      <CategorySelect
        choices={[{ value: '', label: t('catalog.allCategories') }, ...choices]}
        value={query.category ?? ''}
        onChange={choose}
      />
    )
  }
  return (
    <Chips
      label={t('catalog.categories')}
      choices={[{ value: null, label: t('catalog.all') }, ...choices]}
      value={query.category}
      onChange={choose}
    />
  )
}

type CatalogBrowserProps = {
  list: SWRResponse<ProductList>
  filters: CatalogFilters | undefined
  isRefused?: boolean
}

/** Categories, filters, sorts and the grid, all driven by the address. */
export function CatalogBrowser({ list, filters, isRefused }: CatalogBrowserProps): ReactElement {
  const t = useT()
  const hasProducts = filters && filters.categories.length > 0
  return (
    <>
      {filters && <CategoryPicker categories={filters.categories} />}
      <Box display="flex" gap="10" mt={{ base: '3', lg: '8' }}>
        {hasProducts && (
          <chakra.section aria-label={t('catalog.filters')} hideBelow="lg" w="13rem" flexShrink={0}>
            <FilterPanel filters={filters} />
          </chakra.section>
        )}
        <Box flex="1" minW="0">
          <chakra.h2 srOnly>{t('layout.products')}</chakra.h2>
          {hasProducts && <CatalogToolbar list={list.data} filters={filters} />}
          <CatalogResults list={list} isRefused={isRefused} />
        </Box>
      </Box>
    </>
  )
}
