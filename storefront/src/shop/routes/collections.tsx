import type { CatalogFilters, ProductList } from '@vitrina/shared/catalog/catalog-views'
import type { CollectionList } from '@vitrina/shared/catalog/collection-views'
import type { ReactElement } from 'react'
import { useLoaderData, type LoaderFunctionArgs } from 'react-router-dom'
import { withQuery } from '~/lib/api'
import { PageMeta } from '~/lib/page-meta'
import { pageQuery } from '~/lib/page-query'
import { preload, withStatusOf, type Loaded, type Preloaded } from '~/lib/preload'
import { useLocale } from '~/lib/use-locale'
import { usePreloaded } from '~/lib/use-preloaded'
import { useT } from '~/lib/use-t'
import { useUrlState } from '~/lib/use-url-state'
import { CollectionCards } from '~/shop/catalog/browsing/collection-cards'
import { CollectionTabs, openCategory, samplePath } from '~/shop/catalog/browsing/collection-tabs'
import { followCategory } from '~/shop/catalog/browsing/follow-category'
import { EmptyState } from '~/ui/empty-state'
import { LoadFailure } from '~/ui/load-failure'
import { Page, PageHeading } from '~/ui/page'

type CollectionsData = {
  collections: Preloaded<CollectionList>
  filters: Preloaded<CatalogFilters>
  products?: Preloaded<ProductList>
}

export async function loader({ request }: LoaderFunctionArgs): Promise<Loaded<CollectionsData>> {
  const [collections, filters] = await Promise.all([
    preload<CollectionList>(request, '/api/shop/collections'),
    preload<CatalogFilters>(request, '/api/shop/filters'),
  ])
  const open = openCategory(filters.data?.categories ?? [], pageQuery(request))
  const category = pageQuery(request).get('category')
  if (category && open && category !== open.slug) {
    const path = withQuery('/api/shop/filters', { category })
    followCategory(request, (await preload<CatalogFilters>(request, path)).data)
  }
  const products = open && (await preload<ProductList>(request, samplePath(open)))
  return withStatusOf(filters.data ? collections : filters, { collections, filters, products })
}

export default function CollectionsRoute(): ReactElement {
  const t = useT()
  const locale = useLocale()
  const preloaded = useLoaderData<CollectionsData>()
  const { data: filters, mutate } = usePreloaded(preloaded.filters)
  const cards = usePreloaded(preloaded.collections).data?.items ?? []
  const categories = filters?.categories ?? []
  const open = openCategory(categories, useUrlState().params)
  const title = t('layout.collections')
  const description = t('catalog.collectionsIntro')

  return (
    <Page>
      <PageMeta
        title={title}
        description={description}
        picture={cards[0]?.picture ?? preloaded.products?.data?.items[0]?.pictures[0]}
        noIndex={!filters}
      />
      <PageHeading title={title} description={description} />
      {cards.length > 0 && <CollectionCards cards={cards} />}
      {!filters && <LoadFailure title={t('catalog.failed')} onRetry={mutate} />}
      {filters && !open && (
        <EmptyState title={t('catalog.noCollections')} description={t('catalog.emptyHint')} />
      )}
      {open && (
        <CollectionTabs
          categories={categories}
          open={open}
          isBelow={cards.length > 0}
          products={preloaded.products ?? { key: withQuery(samplePath(open), { locale }) }}
        />
      )}
    </Page>
  )
}
