import type { ReactElement } from 'react'
import { MessageList } from '../messages/message-list'
import { Allowed } from '../session/allowed'

export default function Messages(): ReactElement {
  return (
    <Allowed to="sales">
      <MessageList />
    </Allowed>
  )
}
