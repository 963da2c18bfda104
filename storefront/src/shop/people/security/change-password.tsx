import type { ReactElement } from 'react'
import { AccountForm, MODEST_BUTTON } from '~/forms/account-form'
import { PasswordField } from '~/forms/password-field'
import { useApiForm } from '~/forms/use-api-form'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'
import { ACCOUNT_PATH } from '../accounts/use-account'
import { Confirmation } from './confirmation'
import { Setting } from './setting'
import { useSecurity } from './use-security'

type ChangePasswordProps = { email: string; hasPassword: boolean }

export function ChangePassword({ email, hasPassword }: ChangePasswordProps): ReactElement {
  const t = useT()
  const { reload } = useSecurity(email)
  const purpose = hasPassword ? 'account.changePassword' : 'signIn.setPassword'
  const form = useApiForm(async (api, body) => {
    await api(`${ACCOUNT_PATH}/password`, { body })
    form.clear()
    toast({ title: t(hasPassword ? 'account.reset.done' : 'signIn.setPassword.done') })
    void reload()
  })

  return (
    <Setting title={t('account.password')} description={t(`${purpose}.description`)}>
      <AccountForm form={form} submit={t(purpose)} button={MODEST_BUTTON}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={email} />
        <Confirmation {...{ email, form }} />
        <PasswordField label={t('account.newPassword')} isNew {...form.field('password')} />
      </AccountForm>
    </Setting>
  )
}
