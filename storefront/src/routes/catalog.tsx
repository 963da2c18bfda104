import { Box, chakra } from '@chakra-ui/react'
import type { CatalogFilters, ProductList } from '@vitrina/shared/catalog/catalog-views'
import type { ReactElement } from 'react'
import { useLoaderData, type LoaderFunctionArgs } from 'react-router'
import { productListPath, readCatalogQuery } from '~/features/catalog/catalog-query'
import { CatalogResults } from '~/features/catalog/catalog-results'
import { CatalogToolbar } from '~/features/catalog/catalog-toolbar'
import { CategoryChips } from '~/features/catalog/category-chips'
import { FilterPanel } from '~/features/catalog/filter-panel'
import { useCatalogQuery } from '~/features/catalog/use-catalog-query'
import { withQuery } from '~/lib/api'
import { PageMeta } from '~/lib/page-meta'
import { preload, withStatusOf, type Loaded, type Preloaded } from '~/lib/preload'
import { usePreloaded } from '~/lib/use-preloaded'
import { useT } from '~/lib/use-t'
import { Page, PageHeading } from '~/ui/page'

type CatalogData = { list: Preloaded<ProductList>; filters: Preloaded<CatalogFilters> }

export async function loader({ request }: LoaderFunctionArgs): Promise<Loaded<CatalogData>> {
  const query = readCatalogQuery(new URL(request.url).searchParams)
  const { category, department } = query
  const [list, filters] = await Promise.all([
    preload<ProductList>(request, productListPath(query)),
    preload<CatalogFilters>(request, withQuery('/api/shop/filters', { category, department })),
  ])
  return withStatusOf(list, { list, filters })
}

export default function CatalogRoute(): ReactElement {
  const t = useT()
  const preloaded = useLoaderData<CatalogData>()
  const list = usePreloaded(preloaded.list)
  const { data: filters } = usePreloaded(preloaded.filters)
  const { category, department, page } = useCatalogQuery().query

  const title =
    filters?.categories.find(({ slug }) => slug === category)?.shortName ??
    t(department ? `catalog.department.${department}` : 'catalog.title')
  const hasProducts = filters && filters.categories.length > 0

  return (
    <Page>
      <PageMeta
        title={title}
        path={withQuery('/products', { category, department, page: page > 1 && page })}
        noIndex={!list.data?.items.length}
      />
      <PageHeading title={title} mb={{ base: '4', md: '6' }} />
      {filters && <CategoryChips categories={filters.categories} />}
      <Box display="flex" gap="10" mt={{ base: '3', lg: '8' }}>
        {hasProducts && (
          <chakra.section aria-label={t('catalog.filters')} hideBelow="lg" w="13rem" flexShrink={0}>
            <FilterPanel filters={filters} />
          </chakra.section>
        )}
        <Box flex="1" minW="0">
          <chakra.h2 srOnly>{t('layout.products')}</chakra.h2>
          {hasProducts && <CatalogToolbar list={list.data} filters={filters} />}
          <CatalogResults list={list} isRefused={preloaded.list.isMissing} />
        </Box>
      </Box>
    </Page>
  )
}
