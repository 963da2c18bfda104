import type { ReactElement } from 'react'
import { SaleScreen } from '../sale/sale-screen'
import { Allowed } from '../session/allowed'

export default function Sale(): ReactElement {
  return (
    <Allowed to="sales">
      <SaleScreen />
    </Allowed>
  )
}
