import type { ReactElement } from 'react'
import { Outlet } from 'react-router'

export default function ShopLayout(): ReactElement {
  return (
    <main>
      <Outlet />
    </main>
  )
}
