import { useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Dialog } from '~/ui/dialog'
import { UnsavedDialog } from '../ui/leave-guard'
import { LoginForm } from './login-form'

type SignInAgainProps = { email: string; onLeave: () => void }

/** Leaving discards the screen behind it, so a stray tap only asks. */
export function SignInAgain({ email, onLeave }: SignInAgainProps): ReactElement {
  const t = useT()
  const [isLeaving, setLeaving] = useState(false)
  return (
    <>
      <Dialog title={t('login.again')} onClose={() => setLeaving(true)}>
        <LoginForm email={email} />
      </Dialog>
      {isLeaving && <UnsavedDialog onLeave={onLeave} onStay={() => setLeaving(false)} />}
    </>
  )
}
