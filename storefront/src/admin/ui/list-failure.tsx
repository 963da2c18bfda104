import type { ReactElement } from 'react'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'

type ListFailureProps = { title: string; error: unknown; action?: string; onRetry: () => unknown }

export function ListFailure({ title, error, action, onRetry }: ListFailureProps): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const button = (
    <Button variant="outline" size="sm" onClick={() => onRetry()}>
      {action ?? t('common.retry')}
    </Button>
  )
  return (
    <Alert tone="danger" title={title} action={button} mb="4">
      {errorMessage(error)}
    </Alert>
  )
}
