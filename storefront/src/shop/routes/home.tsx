import type { HomeView } from '@vitrina/shared/content/home-view'
import type { ReactElement } from 'react'
import { useLoaderData, type LoaderFunctionArgs } from 'react-router-dom'
import { withQuery } from '~/lib/api'
import { PageMeta, SHOP_PICTURE_PATH } from '~/lib/page-meta'
import { pageQuery } from '~/lib/page-query'
import { preload, withStatusOf, type Loaded, type Preloaded } from '~/lib/preload'
import { usePublicUrl, useSite } from '~/lib/site-context'
import { usePreloaded } from '~/lib/use-preloaded'
import { useT } from '~/lib/use-t'
import { chosenDepartment } from '~/shop/content/sections/chosen-department'
import { HomeContent } from '~/shop/content/sections/home-content'
import { JsonLd } from '~/ui/json-ld'
import { LoadFailure } from '~/ui/load-failure'
import { Page } from '~/ui/page'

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
        logo: site.brand.logo ? publicUrl(site.brand.logo.url) : undefined,
        description: site.description || undefined,
        email: site.email ?? undefined,
        telephone: site.phone ?? site.whatsapp ?? undefined,
        address: site.address ?? undefined,
      }}
    />
  )
}

type HomeData = { home: Preloaded<HomeView> }

export async function loader({ request }: LoaderFunctionArgs): Promise<Loaded<HomeData>> {
  const department = chosenDepartment(pageQuery(request))
  const home = await preload<HomeView>(request, withQuery('/api/shop/home', { department }))
  return withStatusOf(home, { home })
}

export default function HomeRoute(): ReactElement {
  const t = useT()
  const logo = useSite()?.brand.logo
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
      <PageMeta picture={logo ? null : home.hero.picture} />
      <StoreJsonLd />
      <HomeContent sections={home.sections} />
    </>
  )
}
