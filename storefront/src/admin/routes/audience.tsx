import type { ReactElement } from 'react'
import { AudienceScreen } from '~/admin/audience/interested/audience-screen'
import { Allowed } from '~/admin/session/allowed'

export default function AudienceRoute(): ReactElement {
  return (
    <Allowed to="sales">
      <AudienceScreen />
    </Allowed>
  )
}
