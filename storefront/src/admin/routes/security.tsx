import type { ReactElement } from 'react'
import { Security } from '~/admin/people/two-factor/security'
import { Allowed } from '../session/allowed'

export default function SecurityScreen(): ReactElement {
  return (
    <Allowed to="backOffice">
      <Security />
    </Allowed>
  )
}
