import type { BoxProps } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import type { Placing } from './use-place-order'

/** The shop's definite no, in its own words. */
export function RefusalNotice({
  placing: { failure, unanswered },
  ...props
}: BoxProps & { placing: Placing }): ReactElement | null {
  const t = useT()
  const errorMessage = useErrorMessage()
  if (!failure || unanswered) return null

  // These two have no field of their own to show a problem beside.
  const { payment, delivery } = failure.fields
  return (
    <Alert tone="danger" title={t('checkout.refused')} {...props}>
      {payment ?? delivery ?? errorMessage(failure)}
    </Alert>
  )
}
