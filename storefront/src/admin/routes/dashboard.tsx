import type { ReactElement } from 'react'
import { Overview } from '~/admin/operations/reports/overview'
import { Allowed } from '../session/allowed'

export default function Dashboard(): ReactElement {
  return (
    <Allowed to="sales">
      <Overview />
    </Allowed>
  )
}
