import type { HomeView } from '@vitrina/shared/content/home-view'
import { redirect, type LoaderFunctionArgs } from 'react-router-dom'
import { preload } from '~/lib/preload'
import plainPicture from '~/shop/audience/feeds/plain-picture.jpg?no-inline'

/** The link preview of pages that have no picture of their own: the home page's, if it has one. */
export async function loader({ request }: LoaderFunctionArgs): Promise<Response> {
  const { data: home } = await preload<HomeView>(request, '/api/shop/home')
  return redirect(home?.hero.picture?.shareUrl ?? plainPicture)
}
