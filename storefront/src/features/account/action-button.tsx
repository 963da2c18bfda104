import { useState, type ReactElement } from 'react'
import { useErrorMessage } from '~/lib/use-error-message'
import { Button, type ButtonProps } from '~/ui/button'
import { toast } from '~/ui/toast'

type ActionButtonProps = Omit<ButtonProps, 'action'> & { action: () => Promise<unknown> }

/** Busy while its request runs, and says so if that fails. */
export function ActionButton({ action, ...props }: ActionButtonProps): ReactElement {
  const errorMessage = useErrorMessage()
  const [isBusy, setBusy] = useState(false)

  async function run(): Promise<void> {
    setBusy(true)
    await action().catch((error: unknown) => toast({ tone: 'danger', title: errorMessage(error) }))
    setBusy(false)
  }

  return <Button variant="outline" loading={isBusy} onClick={() => void run()} {...props} />
}
