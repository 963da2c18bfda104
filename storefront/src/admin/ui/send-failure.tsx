import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import type { ReactNode } from 'react'
import { firstProblem } from '~/forms/use-send'
import { mayHaveArrived } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'

type SendFailureProps = {
  failure: unknown
  /** Not shown when it may well have been done. */
  title?: MessageId
  ifUnconfirmed?: string
}

/** Why the last send failed, if it did. */
export function SendFailure({ failure, title, ifUnconfirmed }: SendFailureProps): ReactNode {
  const t = useT()
  const errorMessage = useErrorMessage()
  if (failure === undefined) return null
  const isUnconfirmed = mayHaveArrived(failure)
  return (
    <Alert tone="danger" title={isUnconfirmed ? t('admin.unconfirmed') : title && t(title)}>
      {(isUnconfirmed && ifUnconfirmed) || (firstProblem(failure) ?? errorMessage(failure))}
    </Alert>
  )
}
