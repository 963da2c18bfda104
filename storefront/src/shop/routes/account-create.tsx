import type { ReactElement } from 'react'
import { AskForLink } from '~/shop/people/accounts/ask-for-link'

export default function AccountCreateRoute(): ReactElement {
  return <AskForLink purpose="verify" />
}
