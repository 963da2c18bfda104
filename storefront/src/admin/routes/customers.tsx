import type { ReactElement } from 'react'
import { CustomerList } from '~/admin/people/customers/customer-list'
import { Allowed } from '../session/allowed'

export default function Customers(): ReactElement {
  return (
    <Allowed to="sales">
      <CustomerList />
    </Allowed>
  )
}
