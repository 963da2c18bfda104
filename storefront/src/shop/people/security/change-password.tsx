import type { ReactElement } from 'react'
import { AccountForm, MODEST_BUTTON } from '~/forms/account-form'
import { PasswordField } from '~/forms/password-field'
import { useApiForm } from '~/forms/use-api-form'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'
import { Setting } from './setting'
import { ACCOUNT_PATH } from './use-account'

export function ChangePassword({ email }: { email: string }): ReactElement {
  const t = useT()
  const form = useApiForm(async (api, body) => {
    await api(`${ACCOUNT_PATH}/password`, { body })
    form.clear()
    toast({ title: t('account.reset.done') })
  })

  return (
    <Setting title={t('account.password')} description={t('account.changePassword.description')}>
      <AccountForm form={form} submit={t('account.changePassword')} button={MODEST_BUTTON}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={email} />
        <PasswordField label={t('account.currentPassword')} {...form.field('currentPassword')} />
        <PasswordField label={t('account.newPassword')} isNew {...form.field('password')} />
      </AccountForm>
    </Setting>
  )
}
