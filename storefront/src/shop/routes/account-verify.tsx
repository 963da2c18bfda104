import type { ReactElement } from 'react'
import { EmailedLink } from '~/shop/people/accounts/emailed-link'
import { FinishSignUp } from '~/shop/people/accounts/finish-sign-up'

export default function AccountVerifyRoute(): ReactElement {
  return <EmailedLink purpose="verify">{(link) => <FinishSignUp {...link} />}</EmailedLink>
}
