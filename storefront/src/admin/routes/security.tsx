import type { ReactElement } from 'react'
import { Security } from '../security/security'
import { Allowed } from '../session/allowed'

export default function SecurityScreen(): ReactElement {
  return (
    <Allowed to="backOffice">
      <Security />
    </Allowed>
  )
}
