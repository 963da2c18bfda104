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

  // These have no field of their own to show a problem beside.
  const { payment, delivery, giftCard, discountCode } = failure.fields
  const { isHeldByOwnOrder, without } = failure.details
  const action = (failure.code === 'too_many_unpaid' || isHeldByOwnOrder) && (
    <ButtonLink to="/orders" variant="outline">
      {t('checkout.findUnpaid')}
    </ButtonLink>
  )
  const ofCode = t(isHeldByOwnOrder ? 'checkout.ownOrder.code' : 'checkout.code.dropped')
  return (
    <Alert tone="danger" title={t('checkout.refused')} action={action} {...props}>
      {discountCode
        ? ofCode
        : (payment ??
          delivery ??
          giftCard ??
          (without ? t('checkout.promotionGone') : errorMessage(failure)))}
    </Alert>
  )
}
