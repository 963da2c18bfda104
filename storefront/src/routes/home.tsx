import type { ProductList } from '@vitrina/shared/catalog/catalog-views'
import type { HomeView } from '@vitrina/shared/content/home-view'
import type { ReactElement } from 'react'
import { useLoaderData, type LoaderFunctionArgs } from 'react-router'
import { readCatalogQuery } from '~/features/catalog/catalog-query'
import { StoreJsonLd } from '~/features/discovery/store-json-ld'
import { LoadFailure } from '~/features/errors/load-failure'
import { FeaturedProducts } from '~/features/home/featured-products'
import { Hero } from '~/features/home/hero'
import { SeasonalCollection } from '~/features/home/seasonal-collection'
import { Services } from '~/features/layout/services'
import { withQuery } from '~/lib/api'
import { PageMeta } from '~/lib/page-meta'
import { preload, withStatusOf, type Loaded, type Preloaded } from '~/lib/preload'
import { usePreloaded } from '~/lib/use-preloaded'
import { useT } from '~/lib/use-t'
import { Container, Page } from '~/ui/page'

const FEATURED_COUNT = 8

type HomeData = { home: Preloaded<HomeView>; featured: Preloaded<ProductList> }

export async function loader({ request }: LoaderFunctionArgs): Promise<Loaded<HomeData>> {
  const { department } = readCatalogQuery(new URL(request.url).searchParams)
  const [home, featured] = await Promise.all([
    preload<HomeView>(request, '/api/shop/home'),
    preload<ProductList>(
      request,
      withQuery('/api/shop/products', { featured: true, department, limit: FEATURED_COUNT }),
    ),
  ])
  return withStatusOf(home, { home, featured })
}

export default function HomeRoute(): ReactElement {
  const t = useT()
  const preloaded = useLoaderData<HomeData>()
  const { data: home, mutate } = usePreloaded(preloaded.home)

  if (!home) {
    return (
      <Page>
        <PageMeta noIndex />
        <LoadFailure headingAs="h1" title={t('home.failed')} onRetry={mutate} />
      </Page>
    )
  }

  return (
    <>
      <PageMeta picture={home.hero.picture} />
      <StoreJsonLd />
      <Hero hero={home.hero} />
      <Container>
        <Services
          flexDirection={{ base: 'column', md: 'row' }}
          justifyContent="space-around"
          py="6"
          borderYWidth="1px"
        />
      </Container>
      <FeaturedProducts preloaded={preloaded.featured} />
      <SeasonalCollection seasonal={home.seasonal} />
    </>
  )
}
