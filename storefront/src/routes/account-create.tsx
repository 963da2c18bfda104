import type { ReactElement } from 'react'
import { AskForLink } from '~/features/account/ask-for-link'

export default function AccountCreateRoute(): ReactElement {
  return <AskForLink purpose="verify" />
}
