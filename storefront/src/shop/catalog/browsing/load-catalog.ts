import type { CatalogFilters, ProductList } from '@vitrina/shared/catalog/catalog-views'
import { withQuery } from '~/lib/api'
import { pageQuery } from '~/lib/page-query'
import { preload, withStatusOf, type Loaded, type Preloaded } from '~/lib/preload'
import { productListPath, readCatalogQuery } from './catalog-query'
import { followCategory } from './follow-category'

export type CatalogData = { list: Preloaded<ProductList>; filters: Preloaded<CatalogFilters> }

export async function loadCatalog(request: Request): Promise<Loaded<CatalogData>> {
  const query = readCatalogQuery(pageQuery(request))
  const { category, department } = query
  const [list, filters] = await Promise.all([
    preload<ProductList>(request, productListPath(query)),
    preload<CatalogFilters>(request, withQuery('/api/shop/filters', { category, department })),
  ])
  followCategory(request, filters.data)
  return withStatusOf(list, { list, filters })
}
