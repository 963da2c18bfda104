import type { ReactElement } from 'react'
import { AskForLink } from '~/shop/people/accounts/ask-for-link'

export default function AccountForgotPasswordRoute(): ReactElement {
  return <AskForLink purpose="reset" />
}
