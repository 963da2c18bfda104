import type { Account } from '@vitrina/shared/accounts/account-views'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { ChangePassword } from './change-password'
import { Setting } from './setting'
import { SignOutButton } from './sign-out-button'

export function Security({ account }: { account: Account }): ReactElement {
  const t = useT()
  return (
    <>
      <ChangePassword email={account.email} />
      <Setting title={t('account.sessions')} description={t('account.sessions.description')}>
        <SignOutButton where="everywhere" />
      </Setting>
    </>
  )
}
