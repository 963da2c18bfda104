import { useState, type ReactElement } from 'react'
import { AccountForm } from '~/forms/account-form'
import { PasswordField } from '~/forms/password-field'
import { useApiForm } from '~/forms/use-api-form'
import { usePageQuery } from '~/lib/page-query'
import { useT } from '~/lib/use-t'
import { ButtonAnchor, ButtonLink } from '~/ui/button'
import { CheckIcon } from '~/ui/icons'
import { TextField } from '~/ui/text-field'
import type { LiveLink } from './emailed-link'
import { Entrance } from './entrance'
import { Outcome } from './outcome'
import { PrivacyNote } from './privacy-note'

type Answer = { isStaff: boolean }

export function ResetPassword({ token, email, recheck }: LiveLink): ReactElement {
  const t = useT()
  const occasion = usePageQuery().has('invited') ? 'account.invited' : 'account.reset'
  const [answer, setAnswer] = useState<Answer>()
  const form = useApiForm((api, { password }) =>
    api<Answer>('/api/users/reset-password', { body: { token, password } }).then(
      setAnswer,
      recheck,
    ),
  )

  if (answer)
    return (
      <Outcome
        icon={<CheckIcon size={32} />}
        title={t(`${occasion}.done`)}
        description={t(`${occasion}.doneNote`)}
      >
        {answer.isStaff ? (
          <ButtonAnchor href="/admin/login">{t('account.signIn')}</ButtonAnchor>
        ) : (
          <ButtonLink to="/account">{t('account.signIn')}</ButtonLink>
        )}
      </Outcome>
    )

  return (
    <Entrance title={t(occasion)} description={t(`${occasion}.description`)}>
      <AccountForm form={form} submit={t('account.save')}>
        <TextField label={t('account.email')} autoComplete="username" value={email} readOnly />
        <PasswordField label={t('account.newPassword')} isNew {...form.field('password')} />
      </AccountForm>
      <PrivacyNote />
    </Entrance>
  )
}
