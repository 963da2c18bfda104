import type { ReactElement } from 'react'
import type { Api } from '~/lib/api'
import { useErrorMessage } from '~/lib/use-error-message'
import { Button, type ButtonProps } from '~/ui/button'
import { toast } from '~/ui/toast'
import { useSend } from './use-send'

type ActionButtonProps = Omit<ButtonProps, 'action'> & { action: (api: Api) => Promise<unknown> }

/** Busy while its request runs, and says so if that fails. */
export function ActionButton({ action, ...props }: ActionButtonProps): ReactElement {
  const errorMessage = useErrorMessage()
  const { send, isBusy } = useSend(action, {
    onFailure: (error) => toast({ tone: 'danger', title: errorMessage(error) }),
  })

  return <Button variant="outline" loading={isBusy} onClick={() => void send()} {...props} />
}
