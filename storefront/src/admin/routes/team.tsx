import type { ReactElement } from 'react'
import { Team } from '~/admin/people/team/team'
import { Allowed } from '../session/allowed'

export default function TeamScreen(): ReactElement {
  return (
    <Allowed to="team">
      <Team />
    </Allowed>
  )
}
