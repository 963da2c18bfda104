import type { ReactElement } from 'react'
import { TillScreen } from '~/admin/sales/till/till-screen'
import { Allowed } from '~/admin/session/allowed'

export default function TillRoute(): ReactElement {
  return (
    <Allowed to="sales">
      <TillScreen />
    </Allowed>
  )
}
