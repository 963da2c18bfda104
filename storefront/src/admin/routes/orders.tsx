import type { ReactElement } from 'react'
import { BatchBar } from '~/admin/sales/batch/batch-bar'
import { OrderList } from '~/admin/sales/orders/order-list'
import { Allowed } from '../session/allowed'

export default function Orders(): ReactElement {
  return (
    <Allowed to="sales">
      <OrderList actions={BatchBar} />
    </Allowed>
  )
}
