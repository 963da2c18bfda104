import { Stack } from '@chakra-ui/react'
import { isUnpaid } from '@vitrina/shared/sales/order-states'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import type { ReactElement, ReactNode } from 'react'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { ButtonLink } from '~/ui/button'
import { Columns, SummaryPanel } from '~/ui/summary-layout'
import { OrderFacts } from './order-facts'
import { OrderHeading } from './order-heading'
import { OrderProgress } from './order-progress'
import { PaymentDue } from './payment-due'
import { SummaryLine } from './summary-line'
import { TotalsList } from './totals-list'
import { useLiveOrder } from './use-live-order'
import { usePay } from './use-pay'

type OrderDetailsProps = {
  order: OrderView
  token: string
  /** Where SWR keeps the order. */
  cacheKey: string
  refresh: () => Promise<unknown>
  /** Shown under the order's progress. */
  children: ReactNode
}

export function OrderDetails({
  order,
  token,
  cacheKey,
  refresh,
  children,
}: OrderDetailsProps): ReactElement {
  const t = useT()
  const returned = useLiveOrder(order, cacheKey, token)
  const paying = usePay(token, refresh)
  return (
    <>
      <OrderHeading order={order} />
      {order.erasure === 'due' && <Alert mb="6">{t('order.erasureDue')}</Alert>}
      {isUnpaid(order) && order.readyAt && (
        <Alert tone="success" mb="6" title={t('order.stage.ready')} />
      )}
      <Columns>
        <Stack gap="9">
          {isUnpaid(order) ? (
            <PaymentDue {...{ order, returned, paying }} />
          ) : (
            <OrderProgress order={order} />
          )}
          {children}
          <OrderFacts order={order} />
        </Stack>
        <SummaryPanel title={t('order.summary')}>
          <Stack as="ul" gap="4">
            {order.lines.map((line) => (
              <SummaryLine key={line.variantId} line={line} currency={order.currency} />
            ))}
          </Stack>
          <TotalsList totals={order} />
          <ButtonLink to="/products" variant="outline">
            {t('cart.continue')}
          </ButtonLink>
        </SummaryPanel>
      </Columns>
    </>
  )
}
