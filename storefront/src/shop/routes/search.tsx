import { chakra } from '@chakra-ui/react'
import { MAX_QUERY_LENGTH } from '@vitrina/shared/catalog/search-terms'
import type { ReactElement } from 'react'
import { Form, useLoaderData, type LoaderFunctionArgs } from 'react-router-dom'
import { useLocalePath } from '~/lib/locale-link'
import { PageMeta } from '~/lib/page-meta'
import { usePageQuery } from '~/lib/page-query'
import type { Loaded } from '~/lib/preload'
import { usePreloaded } from '~/lib/use-preloaded'
import { useT } from '~/lib/use-t'
import { CatalogBrowser } from '~/shop/catalog/browsing/catalog-browser'
import { isNarrowed, readCatalogQuery } from '~/shop/catalog/browsing/catalog-query'
import { loadCatalog, type CatalogData } from '~/shop/catalog/browsing/load-catalog'
import { Button, ButtonLink } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { SearchIcon } from '~/ui/icons'
import { Page, PageHeading } from '~/ui/page'
import { Input } from '~/ui/text-field'

const Row = chakra(Form, { base: { display: 'flex', gap: '2', w: { base: 'full', md: 'sm' } } })

/** The results page's own field, which works before any script has loaded. */
function SearchForm({ q }: { q: string }): ReactElement {
  const t = useT()
  const localePath = useLocalePath()
  return (
    <Row role="search" action={localePath('/search')}>
      <Input
        key={q}
        type="search"
        name="q"
        defaultValue={q}
        maxLength={MAX_QUERY_LENGTH}
        aria-label={t('search.label')}
        placeholder={t('search.placeholder')}
      />
      <Button type="submit" flexShrink={0}>
        {t('search.title')}
      </Button>
    </Row>
  )
}

export function loader({ request }: LoaderFunctionArgs): Promise<Loaded<CatalogData>> {
  return loadCatalog(request)
}

export default function SearchRoute(): ReactElement {
  const t = useT()
  const preloaded = useLoaderData<CatalogData>()
  const list = usePreloaded(preloaded.list)
  const { data: filters } = usePreloaded(preloaded.filters)
  const query = readCatalogQuery(usePageQuery())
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
