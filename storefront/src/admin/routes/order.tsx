import type { ReactElement } from 'react'
import { useParams } from 'react-router-dom'
import { OrderDetails } from '~/admin/sales/order/order-details'
import { OrderScreen } from '~/admin/sales/order/order-screen'
import { Allowed } from '../session/allowed'

export default function Order(): ReactElement {
  const number = Number(useParams().number)
  return (
    <Allowed to="sales">
      <OrderScreen key={number} number={number} view={OrderDetails} />
    </Allowed>
  )
}
