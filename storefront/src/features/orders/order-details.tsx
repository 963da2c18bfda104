import { Stack } from '@chakra-ui/react'
import type { OrderView } from '@vitrina/shared/orders/order-views'
import { allowsReviews } from '@vitrina/shared/reviews/review-terms'
import type { ReactElement } from 'react'
import { ReviewInvitation } from '~/features/reviews/review-invitation'
import { useT } from '~/lib/use-t'
import { ButtonLink } from '~/ui/button'
import { OrderFacts } from './order-facts'
import { OrderHeading } from './order-heading'
import { Columns, SummaryPanel } from './summary-layout'
import { SummaryLine } from './summary-line'
import { TotalsList } from './totals-list'
import { TransferDetails } from './transfer-details'

export function OrderDetails({ order, token }: { order: OrderView; token: string }): ReactElement {
  const t = useT()
  return (
    <>
      <OrderHeading order={order} />
      <Columns>
        <Stack gap="9">
          <TransferDetails order={order} />
          {allowsReviews(order) && <ReviewInvitation token={token} />}
          <OrderFacts order={order} />
        </Stack>
        <SummaryPanel title={t('order.summary')}>
          <Stack as="ul" gap="4">
            {order.lines.map((line) => (
              <SummaryLine key={line.variantId} line={line} currency={order.currency} />
            ))}
          </Stack>
          <TotalsList totals={order} delivery={order.delivery} />
          <ButtonLink to="/products" variant="outline">
            {t('cart.continue')}
          </ButtonLink>
        </SummaryPanel>
      </Columns>
    </>
  )
}
