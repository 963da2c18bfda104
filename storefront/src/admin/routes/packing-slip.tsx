import type { ReactElement } from 'react'
import { useParams } from 'react-router'
import { PackingSlip } from '../orders/slip/packing-slip'
import { OrderScreen } from '../orders/view/order-screen'
import { Allowed } from '../session/allowed'

export default function Slip(): ReactElement {
  const number = Number(useParams().number)
  return (
    <Allowed to="sales">
      <OrderScreen key={number} number={number} backTo="order" view={PackingSlip} />
    </Allowed>
  )
}
