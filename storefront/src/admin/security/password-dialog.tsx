import type { ReactElement } from 'react'
import { AccountForm } from '~/features/account/account-form'
import { PasswordField } from '~/features/account/password-field'
import { useApiForm } from '~/features/account/use-api-form'
import { useT } from '~/lib/use-t'
import { Dialog } from '~/ui/dialog'

type Props = { title: string; send: (body: unknown) => Promise<void>; onClose: () => void }

export function PasswordDialog({ title, send, onClose }: Props): ReactElement {
  const t = useT()
  const form = useApiForm(send)
  return (
    <Dialog title={title} onClose={onClose}>
      <AccountForm form={form} submit={t('security.continue')}>
        <PasswordField label={t('account.currentPassword')} {...form.field('currentPassword')} />
      </AccountForm>
    </Dialog>
  )
}
