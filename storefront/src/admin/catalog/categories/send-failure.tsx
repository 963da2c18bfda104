import type { ReactNode } from 'react'
import { firstProblem } from '~/forms/use-send'
import { mayHaveArrived } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'

type SendFailureProps = { failure: unknown; ifUnconfirmed?: string }

export function SendFailure({ failure, ifUnconfirmed }: SendFailureProps): ReactNode {
  const t = useT()
  const errorMessage = useErrorMessage()
  if (failure === undefined) return null
  const isUnconfirmed = mayHaveArrived(failure)
  return (
    <Alert tone="danger" title={isUnconfirmed ? t('admin.unconfirmed') : undefined}>
      {(isUnconfirmed && ifUnconfirmed) || (firstProblem(failure) ?? errorMessage(failure))}
    </Alert>
  )
}
