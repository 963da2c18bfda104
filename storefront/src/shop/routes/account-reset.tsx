import type { ReactElement } from 'react'
import { EmailedLink } from '~/shop/people/accounts/emailed-link'
import { ResetPassword } from '~/shop/people/accounts/reset-password'

export default function AccountResetRoute(): ReactElement {
  return <EmailedLink purpose="reset">{(link) => <ResetPassword {...link} />}</EmailedLink>
}
