import type { Account } from '@vitrina/shared/people/account-views'
import type { ReactElement } from 'react'
import { AccountForm, MODEST_BUTTON } from '~/forms/account-form'
import { PhoneField } from '~/forms/phone-field'
import { useApiForm } from '~/forms/use-api-form'
import { useT } from '~/lib/use-t'
import { ButtonAnchor } from '~/ui/button'
import { TextField } from '~/ui/text-field'
import { toast } from '~/ui/toast'
import { PrivacyNote } from '../accounts/privacy-note'
import { ACCOUNT_PATH, useAccount } from '../accounts/use-account'
import { EraseAccount } from '../security/erase-account'
import { Setting } from '../security/setting'

export function Profile({ account }: { account: Account }): ReactElement {
  const t = useT()
  const { change } = useAccount()
  const form = useApiForm(async (api, body) => {
    await change(api, '', { method: 'PATCH', body })
    toast({ title: t('account.profile.saved') })
  })

  return (
    <>
      <Setting
        title={t('account.profile.title')}
        description={t('account.profile.description', { email: account.email })}
      >
        <AccountForm form={form} submit={t('account.save')} button={MODEST_BUTTON}>
          <TextField
            label={t('account.name')}
            autoComplete="name"
            autoCapitalize="words"
            required
            {...form.field('name', account.name)}
          />
          <PhoneField
            label={t('account.phone')}
            autoComplete="tel"
            optional
            {...form.field('phone', account.phone)}
          />
          <PrivacyNote />
        </AccountForm>
      </Setting>
      <Setting title={t('account.data')} description={t('account.data.description')}>
        <ButtonAnchor href={`${ACCOUNT_PATH}/data`} download variant="outline">
          {t('account.data.download')}
        </ButtonAnchor>
      </Setting>
      {!account.isStaff && <EraseAccount email={account.email} />}
    </>
  )
}
