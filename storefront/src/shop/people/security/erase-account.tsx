import { useState, type ReactElement } from 'react'
import { AccountForm } from '~/forms/account-form'
import { useApiForm } from '~/forms/use-api-form'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import { toast } from '~/ui/toast'
import { forgetShopper } from '../accounts/browser-sign-in'
import { ACCOUNT_PATH } from '../accounts/use-account'
import { Confirmation } from './confirmation'
import { Setting } from './setting'

function EraseDialog({ email, onClose }: { email: string; onClose: () => void }): ReactElement {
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
        <Confirmation {...{ email, form }} />
      </AccountForm>
    </Dialog>
  )
}

export function EraseAccount({ email }: { email: string }): ReactElement {
  const t = useT()
  const [isAsking, setAsking] = useState(false)
  return (
    <Setting title={t('account.erase')} description={t('account.erase.description')}>
      <Button variant="outline" color="danger" onClick={() => setAsking(true)}>
        {t('account.erase')}
      </Button>
      {isAsking && <EraseDialog email={email} onClose={() => setAsking(false)} />}
    </Setting>
  )
}
