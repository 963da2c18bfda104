import type { ProductList } from '@vitrina/shared/catalog/catalog-views'
import type { HomeView } from '@vitrina/shared/content/home-view'
import type { ReactElement } from 'react'
import { useLoaderData, type LoaderFunctionArgs } from 'react-router-dom'
import { withQuery } from '~/lib/api'
import { HydrateLater } from '~/lib/early/hydrate-later'
import { PageMeta, SHOP_PICTURE_PATH } from '~/lib/page-meta'
import { pageQuery } from '~/lib/page-query'
import { preload, withStatusOf, type Loaded, type Preloaded } from '~/lib/preload'
import { usePublicUrl, useSite } from '~/lib/site-context'
import { usePreloaded } from '~/lib/use-preloaded'
import { useT } from '~/lib/use-t'
import { readCatalogQuery } from '~/shop/catalog/browsing/catalog-query'
import { Services } from '~/shop/catalog/product/services'
import { FeaturedProducts } from '~/shop/content/home/featured-products'
import { Hero } from '~/shop/content/home/hero'
import { SeasonalCollection } from '~/shop/content/home/seasonal-collection'
import { JsonLd } from '~/ui/json-ld'
import { LoadFailure } from '~/ui/load-failure'
import { Container, Page } from '~/ui/page'

function StoreJsonLd(): ReactElement | null {
  const site = useSite()
  const publicUrl = usePublicUrl()
  if (!site) return null
  return (
    <JsonLd
      thing={{
        // A `Store` is a place, which takes an address.
        '@type': site.address ? 'Store' : 'OnlineStore',
        '@id': publicUrl('/#store'),
        name: site.name,
        url: publicUrl('/'),
        image: publicUrl(SHOP_PICTURE_PATH),
        description: site.description || undefined,
        email: site.email ?? undefined,
        telephone: site.phone ?? site.whatsapp ?? undefined,
        address: site.address ?? undefined,
      }}
    />
  )
}

const FEATURED_COUNT = 8

type HomeData = { home: Preloaded<HomeView>; featured: Preloaded<ProductList> }

/** With nothing featured, the usual order puts the newest first. */
async function loadFeatured(request: Request): Promise<Preloaded<ProductList>> {
  const { department } = readCatalogQuery(pageQuery(request))
  const load = (featured: boolean): Promise<Preloaded<ProductList>> =>
    preload(
      request,
      withQuery('/api/shop/products', { featured, department, limit: FEATURED_COUNT }),
    )
  const featured = await load(true)
  return featured.data?.total === 0 ? load(false) : featured
}

export async function loader({ request }: LoaderFunctionArgs): Promise<Loaded<HomeData>> {
  const [home, featured] = await Promise.all([
    preload<HomeView>(request, '/api/shop/home'),
    loadFeatured(request),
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
      <HydrateLater>
        <SeasonalCollection seasonal={home.seasonal} />
      </HydrateLater>
    </>
  )
}
