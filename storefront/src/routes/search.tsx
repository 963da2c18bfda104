import type { ReactElement } from 'react'
import { useLoaderData, useSearchParams, type LoaderFunctionArgs } from 'react-router'
import { CatalogBrowser } from '~/features/catalog/catalog-browser'
import { isNarrowed, readCatalogQuery } from '~/features/catalog/catalog-query'
import { loadCatalog, type CatalogData } from '~/features/catalog/load-catalog'
import { SearchForm } from '~/features/search/search-form'
import { PageMeta } from '~/lib/page-meta'
import type { Loaded } from '~/lib/preload'
import { usePreloaded } from '~/lib/use-preloaded'
import { useT } from '~/lib/use-t'
import { ButtonLink } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { SearchIcon } from '~/ui/icons'
import { Page, PageHeading } from '~/ui/page'

export function loader({ request }: LoaderFunctionArgs): Promise<Loaded<CatalogData>> {
  return loadCatalog(request)
}

export default function SearchRoute(): ReactElement {
  const t = useT()
  const preloaded = useLoaderData<CatalogData>()
  const list = usePreloaded(preloaded.list)
  const { data: filters } = usePreloaded(preloaded.filters)
  const [params] = useSearchParams()
  const query = readCatalogQuery(params)
  const { q } = query
  const title = q ? t('search.resultsFor', { q }) : t('search.title')

  return (
    <Page>
      <PageMeta title={title} noIndex />
      <PageHeading title={title} mb={{ base: '4', md: '6' }} overflowWrap="anywhere">
        <SearchForm q={q} />
      </PageHeading>
      {q && list.data?.total === 0 && !isNarrowed(query) ? (
        <EmptyState
          icon={<SearchIcon size={32} />}
          title={t('search.nothing', { q })}
          description={t('search.nothingHint')}
          overflowWrap="anywhere"
        >
          <ButtonLink to="/products">{t('error.browseProducts')}</ButtonLink>
        </EmptyState>
      ) : (
        <CatalogBrowser list={list} filters={filters} isRefused={preloaded.list.isMissing} />
      )}
    </Page>
  )
}
