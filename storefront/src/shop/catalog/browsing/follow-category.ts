import type { CatalogFilters } from '@vitrina/shared/catalog/catalog-views'
import { redirect } from 'react-router-dom'
import { askedPage } from '~/lib/locale-path'
import { keepingQuery } from '~/lib/old-links'
import { pageQuery } from '~/lib/page-query'
import { catalogSearch, readCatalogQuery } from './catalog-query'

/**
 * Sends an old link on to the category that took its products, or to the department that its
 * category is in now. Not for good: a slug can return.
 */
export function followCategory(request: Request, filters: CatalogFilters | undefined): void {
  const query = readCatalogQuery(pageQuery(request))
  const category = filters?.mergedInto ?? query.category
  const now = filters?.categories.find(({ slug }) => slug === category)
  const department = query.department && (now?.department ?? query.department)
  if (category === query.category && department === query.department) return
  const page = askedPage(new URL(request.url).pathname)
  throw redirect(keepingQuery(request, page + catalogSearch({ ...query, category, department })))
}
