import type { BoxProps } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { ButtonLink } from '~/ui/button'
import type { Placing } from './use-place-order'

/** The shop's definite no, in its own words. */
export function RefusalNotice({
  placing: { failure, unanswered },
  ...props
}: BoxProps & { placing: Placing }): ReactElement | null {
  const t = useT()
  const errorMessage = useErrorMessage()
  if (!failure || unanswered) return null

  // The first two have no field of their own to show a problem beside.
  const { payment, delivery, discountCode } = failure.fields
  const action = failure.code === 'too_many_unpaid' && (
    <ButtonLink to="/orders" variant="outline">
      {t('checkout.findUnpaid')}
    </ButtonLink>
  )
  return (
    <Alert tone="danger" title={t('checkout.refused')} action={action} {...props}>
      {discountCode ? t('checkout.code.dropped') : (payment ?? delivery ?? errorMessage(failure))}
    </Alert>
  )
}
