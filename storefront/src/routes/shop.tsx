import type { ReactElement } from 'react'
import { Outlet } from 'react-router'
import { RouteError } from '~/features/errors/route-error'
import { Frame } from '~/features/layout/frame'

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
