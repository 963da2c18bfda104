import type { CatalogFilters } from '@vitrina/shared/catalog/catalog-views'
import { redirect } from 'react-router-dom'
import { pageQuery } from '~/lib/page-query'
import { catalogSearch, readCatalogQuery } from './catalog-query'

/** Sends an old link on to the category that took its products. Not for good: a slug can return. */
export function followMerge(request: Request, filters: CatalogFilters | undefined): void {
  if (!filters?.mergedInto) return
  // A link followed inside the shop asks only for the page's data.
  const page = new URL(request.url).pathname.replace(/\.data$/, '')
  const query = readCatalogQuery(pageQuery(request))
  throw redirect(page + catalogSearch({ ...query, category: filters.mergedInto }))
}
