import type { CatalogFilters, ProductList } from '@vitrina/shared/catalog/catalog-views'
import { withQuery } from '~/lib/api'
import { pageQuery } from '~/lib/page-query'
import { preload, withStatusOf, type Loaded, type Preloaded } from '~/lib/preload'
import { productListPath, readCatalogQuery } from './catalog-query'
import { followCategory } from './follow-category'

export type CatalogData = { list: Preloaded<ProductList>; filters: Preloaded<CatalogFilters> }

/** What the address asks for, of the whole shop or of the collection with this slug. */
export async function preloadCatalog(request: Request, collection?: string): Promise<CatalogData> {
  const query = readCatalogQuery(pageQuery(request))
  const { category, department } = query
  const [list, filters] = await Promise.all([
    preload<ProductList>(request, withQuery(productListPath(query), { collection })),
    preload<CatalogFilters>(
      request,
      withQuery('/api/shop/filters', { category, department, collection }),
    ),
  ])
  followCategory(request, filters.data)
  return { list, filters }
}

export async function loadCatalog(request: Request): Promise<Loaded<CatalogData>> {
  const catalog = await preloadCatalog(request)
  return withStatusOf(catalog.list, catalog)
}
