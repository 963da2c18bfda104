import { chakra, Stack } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { SummaryLine } from '~/features/orders/summary-line'
import { TotalsList } from '~/features/orders/totals-list'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import type { OrderProps } from '../use-order'
import { Facts, Muted, Panel } from '../../ui/panel'

export function LinesPanel({ order }: OrderProps): ReactElement {
  const t = useT()
  return (
    <Panel title={t('staffOrder.lines')}>
      <Stack as="ul" gap="4">
        {order.lines.map((line) => (
          <SummaryLine key={line.variantId} line={line} currency={order.currency}>
            {line.sku && <Muted>{t('staffOrder.sku', { sku: line.sku })}</Muted>}
          </SummaryLine>
        ))}
      </Stack>
      {order.note && (
        <Alert role="note" title={t('staffOrder.buyerNote')}>
          <chakra.p whiteSpace="pre-line">{order.note}</chakra.p>
        </Alert>
      )}
      <TotalsList totals={order} delivery={order.delivery} />
      <Facts rows={[[t('staffOrder.discountCode'), order.discountCode]]} />
    </Panel>
  )
}
