import { collectionPath } from '@vitrina/shared/catalog/collection-path'
import type { CollectionView } from '@vitrina/shared/catalog/collection-views'
import type { ReactElement } from 'react'
import { redirect, useLoaderData, type LoaderFunctionArgs } from 'react-router-dom'
import { withQuery } from '~/lib/api'
import { askedPage } from '~/lib/locale-path'
import { keepingQuery, preloadOrFollow } from '~/lib/old-links'
import { PageMeta } from '~/lib/page-meta'
import { withStatusOf, type Loaded, type Preloaded } from '~/lib/preload'
import { usePreloaded } from '~/lib/use-preloaded'
import { useT } from '~/lib/use-t'
import { CatalogBrowser } from '~/shop/catalog/browsing/catalog-browser'
import { CollectionHeading } from '~/shop/catalog/browsing/collection-heading'
import { preloadCatalog, type CatalogData } from '~/shop/catalog/browsing/load-catalog'
import { useCatalogQuery } from '~/shop/catalog/browsing/use-catalog-query'
import { NotFound } from '~/shop/layout/not-found'
import { LoadFailure } from '~/ui/load-failure'
import { Page } from '~/ui/page'

type CollectionData = CatalogData & { collection: Preloaded<CollectionView> }

export async function loader({
  request,
  params: { slug = '' },
}: LoaderFunctionArgs): Promise<Loaded<CollectionData>> {
  const [collection, catalog] = await Promise.all([
    preloadOrFollow<CollectionView>(request, `/api/shop/collections/${encodeURIComponent(slug)}`),
    preloadCatalog(request, slug),
  ])
  const now = collection.data
  if (now && now.slug !== slug) {
    const page = askedPage(new URL(request.url).pathname).replace(/\/collections\/.*/, '')
    // A merged category's slug can return, so that move is not for good.
    const status = now.kind === 'category' ? 302 : 301
    throw redirect(keepingQuery(request, page + collectionPath(now.slug)), status)
  }
  return withStatusOf(collection.data ? catalog.list : collection, { collection, ...catalog })
}

export default function CollectionRoute(): ReactElement {
  const t = useT()
  const preloaded = useLoaderData<CollectionData>()
  const { data: collection, error, mutate } = usePreloaded(preloaded.collection)
  const list = usePreloaded(preloaded.list)
  const { data: filters } = usePreloaded(preloaded.filters)
  const { query } = useCatalogQuery()

  if (preloaded.collection.isMissing || error?.code === 'not_found') return <NotFound />
  if (!collection) {
    return (
      <Page>
        <PageMeta title={t('catalog.failed')} noIndex />
        <LoadFailure headingAs="h1" title={t('catalog.failed')} onRetry={mutate} />
      </Page>
    )
  }

  const { kind, slug, name, description, picture } = collection
  const page = query.page > 1 && query.page
  return (
    <Page pt={{ base: '1', md: '3' }}>
      <PageMeta
        title={collection.searchTitle || name}
        description={collection.searchDescription || description}
        picture={picture ?? list.data?.items[0]?.pictures[0]}
        // A category has a page already, and search engines should know only one.
        path={
          kind === 'category'
            ? withQuery('/products', { category: slug, page })
            : withQuery(collectionPath(slug), { page })
        }
        noIndex={!list.data?.items.length}
      />
      <CollectionHeading collection={collection} />
      <CatalogBrowser list={list} filters={filters} isRefused={preloaded.list.isMissing} />
    </Page>
  )
}
