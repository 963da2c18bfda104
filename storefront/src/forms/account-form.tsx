import { chakra } from '@chakra-ui/react'
import type { ReactElement, ReactNode } from 'react'
import { useHydrated } from '~/lib/use-hydrated'
import { Alert } from '~/ui/alert'
import { Button, type ButtonProps } from '~/ui/button'
import type { ApiForm } from './use-api-form'

type AccountFormProps = {
  form: ApiForm
  submit: string
  button?: ButtonProps
  children?: ReactNode
}

/** For a form among others, whose button should not take the whole width. */
export const MODEST_BUTTON: ButtonProps = { size: 'md', justifySelf: 'start' }

export function AccountForm({ form, submit, button, children }: AccountFormProps): ReactElement {
  // Before its script arrives, the browser would send the form itself, to a page that takes none.
  const isReady = useHydrated()
  return (
    <chakra.form method="post" noValidate display="grid" gap="5" onSubmit={form.onSubmit}>
      {children}
      {form.failure && <Alert tone="danger">{form.failure}</Alert>}
      <Button type="submit" size="lg" loading={form.isBusy} disabled={!isReady} {...button}>
        {submit}
      </Button>
    </chakra.form>
  )
}
