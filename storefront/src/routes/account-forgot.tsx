import type { ReactElement } from 'react'
import { AskForLink } from '~/features/account/ask-for-link'

export default function AccountForgotPasswordRoute(): ReactElement {
  return <AskForLink purpose="reset" />
}
