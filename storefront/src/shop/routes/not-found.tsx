import type { ReactElement } from 'react'
import { data, type LoaderFunctionArgs } from 'react-router-dom'
import { followOldLink } from '~/lib/old-links'
import type { Loaded } from '~/lib/preload'
import { NotFound } from '~/shop/layout/not-found'

export async function loader({ request }: LoaderFunctionArgs): Promise<Loaded<null>> {
  await followOldLink(request)
  return data(null, { status: 404 })
}

export default function NotFoundRoute(): ReactElement {
  return <NotFound />
}
