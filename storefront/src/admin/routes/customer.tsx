import type { ReactElement } from 'react'
import { useParams } from 'react-router'
import { CustomerScreen } from '../customers/customer-screen'
import { Allowed } from '../session/allowed'

export default function Customer(): ReactElement {
  const { id = '' } = useParams()
  return (
    <Allowed to="sales">
      <CustomerScreen key={id} id={id} />
    </Allowed>
  )
}
