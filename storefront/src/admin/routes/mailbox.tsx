import type { ReactElement } from 'react'
import { Mailbox } from '~/admin/operations/mailbox/mailbox'
import { Allowed } from '../session/allowed'

export default function MailboxScreen(): ReactElement {
  return (
    <Allowed to="team">
      <Mailbox />
    </Allowed>
  )
}
