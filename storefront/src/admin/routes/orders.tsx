import type { ReactElement } from 'react'
import { OrderList } from '~/admin/sales/orders/order-list'
import { Allowed } from '../session/allowed'

export default function Orders(): ReactElement {
  return (
    <Allowed to="sales">
      <OrderList />
    </Allowed>
  )
}
