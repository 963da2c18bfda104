import { chakra } from '@chakra-ui/react'
import type { ReactElement, ReactNode } from 'react'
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
  // As a post, so that a browser without scripts never puts what was typed in the address.
  return (
    <chakra.form method="post" noValidate display="grid" gap="5" onSubmit={form.onSubmit}>
      {children}
      {form.failure && <Alert tone="danger">{form.failure}</Alert>}
      <Button type="submit" size="lg" loading={form.isBusy} {...button}>
        {submit}
      </Button>
    </chakra.form>
  )
}
