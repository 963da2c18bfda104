import { Box, chakra } from '@chakra-ui/react'
import { useState, type ReactElement, type SyntheticEvent } from 'react'
import { api } from '~/lib/api'
import { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button, IconButton } from '~/ui/button'
import { Field } from '~/ui/field'
import { Input, TextField } from '~/ui/text-field'
import { toast } from '~/ui/toast'
import { EyeIcon, EyeOffIcon } from '../ui/icons'
import { useSession, type Session } from './use-session'

export function LoginForm({ email }: { email?: string }): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const session = useSession()
  const [isShown, setShown] = useState(false)
  const [isBusy, setBusy] = useState(false)
  const [failure, setFailure] = useState<unknown>()
  const isRefused = failure instanceof ApiError && [400, 401].includes(failure.status)

  async function signIn(event: SyntheticEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault()
    const body = Object.fromEntries(new FormData(event.currentTarget))
    setBusy(true)
    setFailure(undefined)
    try {
      const { user } = await api<Session>('/api/users/login', { body })
      toast({ title: t('login.welcome') })
      await session.mutate({ user }, { revalidate: false })
    } catch (error) {
      setFailure(error)
    }
    setBusy(false)
  }

  return (
    <chakra.form display="grid" gap="5" onSubmit={(event) => void signIn(event)}>
      {failure !== undefined && (
        <Alert tone="danger" title={t('login.failed')}>
          {isRefused ? t('login.refused') : errorMessage(failure)}
        </Alert>
      )}
      <TextField
        label={t('login.email')}
        name="email"
        type="email"
        autoComplete="username"
        defaultValue={email}
        required
      />
      <Field label={t('login.password')}>
        {(control) => (
          <Box position="relative">
            <Input
              {...control}
              name="password"
              type={isShown ? 'text' : 'password'}
              autoComplete="current-password"
              autoCapitalize="none"
              pe="12"
              required
            />
            <IconButton
              label={t(isShown ? 'login.hidePassword' : 'login.showPassword')}
              position="absolute"
              right="0"
              top="0"
              _hover={{ bg: 'transparent', color: 'accent' }}
              onClick={() => setShown(!isShown)}
            >
              {isShown ? <EyeOffIcon /> : <EyeIcon />}
            </IconButton>
          </Box>
        )}
      </Field>
      <Button type="submit" size="lg" loading={isBusy}>
        {t(isBusy ? 'login.submitting' : 'login.submit')}
      </Button>
    </chakra.form>
  )
}
