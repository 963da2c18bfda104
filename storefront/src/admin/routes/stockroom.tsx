import type { ReactElement } from 'react'
import { Stockroom } from '~/admin/catalog/stockroom/stockroom'
import { Allowed } from '~/admin/session/allowed'

export default function StockroomRoute(): ReactElement {
  return (
    <Allowed to="catalog">
      <Stockroom />
    </Allowed>
  )
}
