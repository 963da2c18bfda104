import type { ReactElement } from 'react'
import { Inbox } from '~/admin/people/inbox/inbox'
import { Allowed } from '~/admin/session/allowed'

export default function InboxRoute(): ReactElement {
  return (
    <Allowed to="sales">
      <Inbox />
    </Allowed>
  )
}
