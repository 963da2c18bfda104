import type { ReactElement } from 'react'
import { Outlet } from 'react-router-dom'
import { Frame } from '~/shop/layout/frame'
import { RouteError } from '~/shop/layout/route-error'

export default function ShopLayout(): ReactElement {
  return (
    <Frame>
      <Outlet />
    </Frame>
  )
}

export function ErrorBoundary(): ReactElement {
  return (
    <Frame>
      <RouteError />
    </Frame>
  )
}
