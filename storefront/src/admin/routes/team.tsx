import type { ReactElement } from 'react'
import { Allowed } from '../session/allowed'
import { Team } from '../team/team'

export default function TeamScreen(): ReactElement {
  return (
    <Allowed to="team">
      <Team />
    </Allowed>
  )
}
