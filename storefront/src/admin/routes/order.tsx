import type { ReactElement } from 'react'
import { useParams } from 'react-router'
import { OrderDetails } from '../orders/view/order-details'
import { OrderScreen } from '../orders/view/order-screen'
import { Allowed } from '../session/allowed'

export default function Order(): ReactElement {
  const number = Number(useParams().number)
  return (
    <Allowed to="sales">
      <OrderScreen key={number} number={number} view={OrderDetails} />
    </Allowed>
  )
}
