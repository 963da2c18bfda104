import type { ReactElement } from 'react'
import { data } from 'react-router-dom'
import { NotFound } from '~/shop/layout/not-found'

export function loader(): ReturnType<typeof data<null>> {
  return data(null, { status: 404 })
}

export default function NotFoundRoute(): ReactElement {
  return <NotFound />
}
