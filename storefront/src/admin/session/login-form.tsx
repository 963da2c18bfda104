import { chakra } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { PasswordField } from '~/forms/password-field'
import { useApiForm } from '~/forms/use-api-form'
import { ApiError } from '~/lib/api-error'
import { useT } from '~/lib/use-t'
import { useCodeStep } from '~/shop/people/accounts/use-code-step'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { TextField } from '~/ui/text-field'
import { toast } from '~/ui/toast'
import { useSession, type Session } from './use-session'

export function LoginForm({ email }: { email?: string }): ReactElement {
  const t = useT()
  const session = useSession()
  const { asksForCode, codeField } = useCodeStep()

  /** A toast soon goes, and behind a dialog it is not read out, so the form says it too. */
  function announce(error: unknown): unknown {
    const code = error instanceof ApiError ? error.code : 'failed'
    if (code === 'code_required') return error
    if (code !== 'unauthorized' && code !== 'invalid') {
      toast({ tone: 'danger', title: t('login.error'), description: t('login.errorHint') })
      return error
    }
    const message = t('login.refused')
    toast({ tone: 'danger', title: t('login.failed'), description: message })
    return new ApiError(401, { code, message })
  }

  const form = useApiForm(async (api, body) => {
    toast(null)
    try {
      const { user, exp } = await api<Session>('/api/users/login', { body })
      toast({ title: t('login.welcome') })
      await session.mutate({ user, exp }, { revalidate: false })
    } catch (error) {
      if (!asksForCode(error)) throw announce(error)
    }
  })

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
      {codeField(form)}
      {form.failure && <Alert tone="danger">{form.failure}</Alert>}
      <Button type="submit" size="lg" loading={form.isBusy}>
        {t(form.isBusy ? 'login.submitting' : 'login.submit')}
      </Button>
    </chakra.form>
  )
}
