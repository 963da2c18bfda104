import { useState, type ReactElement } from 'react'
import { AccountForm } from '~/forms/account-form'
import { PasswordField } from '~/forms/password-field'
import { useApiForm } from '~/forms/use-api-form'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import { toast } from '~/ui/toast'
import { forgetShopper } from './browser-sign-in'
import { Setting } from './setting'
import { ACCOUNT_PATH } from './use-account'

function EraseDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useT()
  const form = useApiForm(async (api, body) => {
    await api(`${ACCOUNT_PATH}/erase`, { body })
    forgetShopper()
    scrollTo(0, 0)
    toast({ title: t('account.erase.done') })
  })

  return (
    <Dialog title={t('account.erase.title')} onClose={onClose}>
      <AccountForm form={form} submit={t('account.erase.confirm')} button={{ variant: 'danger' }}>
        <Alert tone="warning">{t('account.erase.warning')}</Alert>
        <PasswordField label={t('account.currentPassword')} {...form.field('currentPassword')} />
      </AccountForm>
    </Dialog>
  )
}

export function EraseAccount(): ReactElement {
  const t = useT()
  const [isAsking, setAsking] = useState(false)
  return (
    <Setting title={t('account.erase')} description={t('account.erase.description')}>
      <Button variant="outline" color="danger" onClick={() => setAsking(true)}>
        {t('account.erase')}
      </Button>
      {isAsking && <EraseDialog onClose={() => setAsking(false)} />}
    </Setting>
  )
}
