import type { ProductList } from '@vitrina/shared/catalog/catalog-views'
import type { ReactElement } from 'react'
import { useLocation } from 'react-router-dom'
import type { SWRResponse } from 'swr'
import { withQuery } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { ButtonLink } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { LoadFailure } from '~/ui/load-failure'
import { Pagination } from '~/ui/pagination'
import { catalogSearch, isNarrowed } from './catalog-query'
import { ProductGrid, ProductGridSkeleton } from './product-grid'
import { useCatalogQuery } from './use-catalog-query'

type CatalogResultsProps = {
  list: SWRResponse<ProductList>
  /** The CMS would not take these filters, so nothing can match them. */
  isRefused?: boolean
}

export function CatalogResults({
  list: { data, error, mutate },
  isRefused,
}: CatalogResultsProps): ReactElement {
  const t = useT()
  const { query, isPending } = useCatalogQuery()
  const { pathname } = useLocation()

  if (data?.items.length) {
    return (
      <>
        <ProductGrid products={data.items} isStale={isPending} priorityCount={4} />
        <Pagination
          page={data.page}
          pages={data.pages}
          pathOf={(page) => pathname + catalogSearch({ ...query, page })}
        />
      </>
    )
  }
  if (!data && error)
    return <LoadFailure headingAs="h3" title={t('catalog.failed')} onRetry={mutate} />
  if (isPending || (!data && !isRefused)) return <ProductGridSkeleton count={8} />
  if (!query.q && !isNarrowed(query)) {
    return (
      <EmptyState headingAs="h3" title={t('catalog.empty')} description={t('catalog.emptyHint')} />
    )
  }
  return (
    <EmptyState
      headingAs="h3"
      title={t('catalog.noMatches')}
      description={t('catalog.noMatchesHint')}
    >
      <ButtonLink to={withQuery(pathname, { q: isNarrowed(query) && query.q })} variant="outline">
        {t('catalog.clearFilters')}
      </ButtonLink>
    </EmptyState>
  )
}
