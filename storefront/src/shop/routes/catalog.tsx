import type { ReactElement } from 'react'
import { useLoaderData, type LoaderFunctionArgs } from 'react-router-dom'
import { withQuery } from '~/lib/api'
import { PageMeta } from '~/lib/page-meta'
import type { Loaded } from '~/lib/preload'
import { usePreloaded } from '~/lib/use-preloaded'
import { useT } from '~/lib/use-t'
import { CatalogBrowser } from '~/shop/catalog/browsing/catalog-browser'
import { loadCatalog, type CatalogData } from '~/shop/catalog/browsing/load-catalog'
import { useCatalogQuery } from '~/shop/catalog/browsing/use-catalog-query'
import { Page, PageHeading } from '~/ui/page'

export function loader({ request }: LoaderFunctionArgs): Promise<Loaded<CatalogData>> {
  return loadCatalog(request)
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

  return (
    <Page>
      <PageMeta
        title={title}
        picture={list.data?.items[0]?.pictures[0]}
        path={withQuery('/products', { category, department, page: page > 1 && page })}
        noIndex={!list.data?.items.length}
      />
      <PageHeading title={title} mb={{ base: '4', md: '6' }} />
      <CatalogBrowser list={list} filters={filters} isRefused={preloaded.list.isMissing} />
    </Page>
  )
}
