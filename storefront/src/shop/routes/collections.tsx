import type { CatalogFilters, ProductList } from '@vitrina/shared/catalog/catalog-views'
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
import {
  collectionPath,
  CollectionTabs,
  openCategory,
} from '~/shop/catalog/browsing/collection-tabs'
import { followCategory } from '~/shop/catalog/browsing/follow-category'
import { EmptyState } from '~/ui/empty-state'
import { LoadFailure } from '~/ui/load-failure'
import { Page, PageHeading } from '~/ui/page'

type CollectionsData = { filters: Preloaded<CatalogFilters>; products?: Preloaded<ProductList> }

export async function loader({ request }: LoaderFunctionArgs): Promise<Loaded<CollectionsData>> {
  const filters = await preload<CatalogFilters>(request, '/api/shop/filters')
  const open = openCategory(filters.data?.categories ?? [], pageQuery(request))
  const category = pageQuery(request).get('category')
  if (category && open && category !== open.slug) {
    const path = withQuery('/api/shop/filters', { category })
    followCategory(request, (await preload<CatalogFilters>(request, path)).data)
  }
  const products = open && (await preload<ProductList>(request, collectionPath(open)))
  return withStatusOf(filters, { filters, products })
}

export default function CollectionsRoute(): ReactElement {
  const t = useT()
  const locale = useLocale()
  const preloaded = useLoaderData<CollectionsData>()
  const { data: filters, mutate } = usePreloaded(preloaded.filters)
  const categories = filters?.categories ?? []
  const open = openCategory(categories, useUrlState().params)
  const title = t('layout.collections')
  const description = t('catalog.collectionsIntro')

  return (
    <Page>
      <PageMeta
        title={title}
        description={description}
        picture={preloaded.products?.data?.items[0]?.pictures[0]}
        noIndex={!filters}
      />
      <PageHeading title={title} description={description} />
      {!filters && <LoadFailure title={t('catalog.failed')} onRetry={mutate} />}
      {filters && !open && (
        <EmptyState title={t('catalog.noCollections')} description={t('catalog.emptyHint')} />
      )}
      {open && (
        <CollectionTabs
          categories={categories}
          open={open}
          products={preloaded.products ?? { key: withQuery(collectionPath(open), { locale }) }}
        />
      )}
    </Page>
  )
}
