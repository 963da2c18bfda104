import type { ReactElement } from 'react'
import { OrderList } from '../orders/order-list'
import { Allowed } from '../session/allowed'

export default function Orders(): ReactElement {
  return (
    <Allowed to="sales">
      <OrderList />
    </Allowed>
  )
}
