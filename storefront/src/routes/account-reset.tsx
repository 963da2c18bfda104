import type { ReactElement } from 'react'
import { EmailedLink } from '~/features/account/emailed-link'
import { ResetPassword } from '~/features/account/reset-password'

export default function AccountResetRoute(): ReactElement {
  return <EmailedLink purpose="reset">{(link) => <ResetPassword {...link} />}</EmailedLink>
}
