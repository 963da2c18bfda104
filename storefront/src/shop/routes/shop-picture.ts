import type { HomeView } from '@vitrina/shared/content/home-view'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import { redirect, type LoaderFunctionArgs } from 'react-router-dom'
import { preload } from '~/lib/preload'
import plainPicture from '~/shop/audience/feeds/plain-picture.jpg?no-inline'

/** The link preview of pages that have no picture of their own: the logo, or else the home page's. */
export async function loader({ request }: LoaderFunctionArgs): Promise<Response> {
  const [{ data: site }, { data: home }] = await Promise.all([
    preload<SiteView>(request, '/api/shop/site'),
    preload<HomeView>(request, '/api/shop/home'),
  ])
  const photo = site?.brand.logo ? undefined : home?.hero.picture?.shareUrl
  return redirect(photo ?? site?.brand.shareUrl ?? plainPicture)
}
