import type { ReactElement } from 'react'
import { ActivityList } from '~/admin/operations/activity/activity-list'
import { Allowed } from '../session/allowed'

export default function Activity(): ReactElement {
  return (
    <Allowed to="team">
      <ActivityList />
    </Allowed>
  )
}
