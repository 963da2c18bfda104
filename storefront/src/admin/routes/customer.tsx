import type { ReactElement } from 'react'
import { useParams } from 'react-router-dom'
import { CustomerScreen } from '~/admin/people/customers/customer-screen'
import { CustomerOrders } from '~/admin/sales/orders/customer-orders'
import { Allowed } from '../session/allowed'

export default function Customer(): ReactElement {
  const { id = '' } = useParams()
  return (
    <Allowed to="sales">
      <CustomerScreen key={id} id={id} Orders={CustomerOrders} />
    </Allowed>
  )
}
