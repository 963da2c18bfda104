import type { ReactElement } from 'react'
import { useParams } from 'react-router-dom'
import { OrderScreen } from '~/admin/sales/order/order-screen'
import { PackingSlip } from '~/admin/sales/order/packing-slip'
import { Allowed } from '../session/allowed'

export default function Slip(): ReactElement {
  const number = Number(useParams().number)
  return (
    <Allowed to="sales">
      <OrderScreen key={number} number={number} backTo="order" view={PackingSlip} />
    </Allowed>
  )
}
