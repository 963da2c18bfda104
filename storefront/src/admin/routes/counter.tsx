import type { ReactElement } from 'react'
import { CounterScreen } from '~/admin/sales/counter/counter-screen'
import { Allowed } from '~/admin/session/allowed'

export default function Counter(): ReactElement {
  return (
    <Allowed to="sales">
      <CounterScreen />
    </Allowed>
  )
}
