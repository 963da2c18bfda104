import type { ReactElement, ReactNode } from 'react'
import { ActionButton } from '~/forms/action-button'
import { FormDialog } from '~/forms/form-dialog'
import { PasswordField } from '~/forms/password-field'
import { useApiForm, type ApiForm, type FormAction } from '~/forms/use-api-form'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { signOut } from '../accounts/session'
import { useSecurity } from './use-security'

type ConfirmationProps = { email: string; form: ApiForm }

/** A password shows that it is them. Someone who has none must have just signed in. */
export function Confirmation({ email, form }: ConfirmationProps): ReactElement | null {
  const t = useT()
  const { security } = useSecurity(email)
  if (security?.mustSignInAgain) {
    const { options, identities } = security
    const canReturn = options.channels.includes('email') || identities.some(({ works }) => works)
    // The shop's refusal says the same, so it only colours this.
    const { error } = form.field('signIn')
    return (
      <Alert tone={error ? 'danger' : 'warning'}>
        <p>{t(canReturn ? 'signIn.again' : 'signIn.again.noWay')}</p>
        {canReturn && (
          <ActionButton mt="3" action={(api) => signOut(api, 'here')}>
            {t('signIn.again.button')}
          </ActionButton>
        )}
      </Alert>
    )
  }
  if (security?.hasPassword === false) return null
  return <PasswordField label={t('account.currentPassword')} {...form.field('currentPassword')} />
}

type ConfirmedDialogProps = {
  email: string
  title: string
  action: string
  isDanger?: boolean
  send: FormAction
  onClose: () => void
  children?: ReactNode
}

export function ConfirmedDialog(props: ConfirmedDialogProps): ReactElement {
  const { email, send, children, ...dialog } = props
  const form = useApiForm(send)
  const { isBusy, failure, onSubmit } = form
  return (
    <FormDialog {...dialog} {...{ isBusy, failure, onSubmit }}>
      {children}
      <Confirmation {...{ email, form }} />
    </FormDialog>
  )
}
