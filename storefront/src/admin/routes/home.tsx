import type { ReactElement } from 'react'
import { Navigate } from 'react-router'
import { Allowed } from '../session/allowed'

export default function Home(): ReactElement {
  return (
    <Allowed to="catalog">
      <Navigate to="/admin/products" replace />
    </Allowed>
  )
}
