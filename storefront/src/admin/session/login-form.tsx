import { chakra } from '@chakra-ui/react'
import type { PropsWithChildren, ReactElement } from 'react'
import { PasswordField } from '~/forms/password-field'
import { useApiForm } from '~/forms/use-api-form'
import type { Api } from '~/lib/api'
import { ApiError } from '~/lib/api-error'
import { useT } from '~/lib/use-t'
import {
  asksForStep,
  SECOND_STEP_PATH,
  SecondStep,
  waitingStep,
} from '~/shop/people/sign-in/second-step'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { TextField } from '~/ui/text-field'
import { toast } from '~/ui/toast'
import { useSession, type Session } from './use-session'

/** The children follow the password's button, and leave with it at the second step. */
type LoginFormProps = PropsWithChildren<{ email?: string }>

export function LoginForm({ email, children }: LoginFormProps): ReactElement {
  const t = useT()
  const session = useSession()
  const challenge = waitingStep.useStep()

  /** A toast soon goes, and behind a dialog it is not read out, so the form says it too. */
  function announce(error: unknown): unknown {
    const code = error instanceof ApiError ? error.code : 'failed'
    if (code !== 'unauthorized' && code !== 'invalid') {
      toast({ tone: 'danger', title: t('login.error'), description: t('login.errorHint') })
      return error
    }
    const message = t('login.refused')
    toast({ tone: 'danger', title: t('login.failed'), description: message })
    return new ApiError(401, { code, message })
  }

  async function enter(api: Api, path: string, body: unknown): Promise<void> {
    const { user, exp } = await api<Session>(path, { body })
    toast({ title: t('login.welcome') })
    await session.mutate({ user, exp }, { revalidate: false })
  }

  const form = useApiForm(async (api, body) => {
    toast(null)
    await enter(api, '/api/users/login', body).catch((error: unknown) => {
      if (!asksForStep(error)) throw announce(error)
    })
  })

  if (challenge)
    return (
      <SecondStep
        challenge={challenge}
        finish={(api, body) => enter(api, SECOND_STEP_PATH, body)}
      />
    )

  return (
    <chakra.form display="grid" gap="5" onSubmit={form.onSubmit}>
      <TextField
        label={t('login.email')}
        type="email"
        autoComplete="username"
        required
        {...form.field('email', email)}
      />
      <PasswordField label={t('login.password')} {...form.field('password')} />
      {form.failure && <Alert tone="danger">{form.failure}</Alert>}
      <Button type="submit" size="lg" loading={form.isBusy}>
        {t(form.isBusy ? 'login.submitting' : 'login.submit')}
      </Button>
      {children}
    </chakra.form>
  )
}
