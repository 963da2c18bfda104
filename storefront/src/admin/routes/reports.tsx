import type { ReactElement } from 'react'
import { ReportsScreen } from '~/admin/operations/reports/reports-screen'
import { Allowed } from '~/admin/session/allowed'

export default function Reports(): ReactElement {
  return (
    <Allowed to="sales">
      <ReportsScreen />
    </Allowed>
  )
}
