import type { ReactElement } from 'react'
import { EmailedLink } from '~/features/account/emailed-link'
import { FinishSignUp } from '~/features/account/finish-sign-up'

export default function AccountVerifyRoute(): ReactElement {
  return <EmailedLink purpose="verify">{(link) => <FinishSignUp {...link} />}</EmailedLink>
}
