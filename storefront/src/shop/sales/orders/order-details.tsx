import { chakra, Stack } from '@chakra-ui/react'
import { allowsMove, isUnpaid } from '@vitrina/shared/sales/order-states'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import { shownStatus } from '@vitrina/shared/sales/shown-order'
import type { ReactElement, ReactNode } from 'react'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { ButtonLink } from '~/ui/button'
import { Columns, SummaryPanel } from '~/ui/summary-layout'
import { CancelOrder } from './cancel-order'
import { OrderFacts } from './order-facts'
import { OrderHeading } from './order-heading'
import { OrderProgress } from './order-progress'
import { OrderAddress } from './order-requests'
import { OrderTotals } from './order-totals'
import { PaymentDue } from './payment-due'
import { ReturnStatus } from './return-request'
import { StoreCredit } from './store-credit'
import { SummaryLine } from './summary-line'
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
    <OrderAddress value={{ token, cacheKey }}>
      <OrderHeading order={order} />
      {order.erasure === 'due' && <Alert mb="6">{t('order.erasureDue')}</Alert>}
      {isUnpaid(order) && shownStatus(order) === 'ready' && (
        <Alert tone="success" mb="6" title={t('order.stage.ready')} />
      )}
      <Columns>
        <Stack gap="9">
          {isUnpaid(order) && <PaymentDue {...{ order, returned, paying }} />}
          {!allowsMove(order, 'expired') && <OrderProgress order={order} />}
          <CancelOrder order={order} />
          <ReturnStatus order={order} />
          <StoreCredit order={order} />
          {children}
          <OrderFacts order={order} />
        </Stack>
        <SummaryPanel title={t('order.summary')}>
          <Stack as="ul" gap="4">
            {order.lines.map((line, index) => (
              <SummaryLine key={index} line={line} currency={order.currency} />
            ))}
          </Stack>
          {order.lines.length === 0 && <chakra.p color="fg.muted">{t('order.noLines')}</chakra.p>}
          <OrderTotals order={order} owedLabel={t('order.owed')} />
          <ButtonLink to="/products" variant="outline">
            {t('cart.continue')}
          </ButtonLink>
        </SummaryPanel>
      </Columns>
    </OrderAddress>
  )
}
