import { chakra, Flex, Grid, Stack } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { ButtonAnchor, ButtonLink } from '~/ui/button'
import { EyeIcon } from '~/ui/eye-icons'
import { PagesIcon } from '../../ui/icons'
import { useMoment } from '../../ui/use-moment'
import { OrderActions } from '../actions/order-actions'
import { PaymentBadge, StatusBadge } from '../state-badges'
import type { OrderProps } from '../use-order'
import { BuyerPanel } from './buyer-panel'
import { DeliveryPanel } from './delivery-panel'
import { HistoryPanel } from './history-panel'
import { InvoicePanel } from './invoice-panel'
import { LinesPanel } from './lines-panel'
import { MoneyPanel } from './money-panel'
import { OrderFlags } from './order-flags'
import { Muted } from '../../ui/panel'

export function OrderDetails({ order }: OrderProps): ReactElement {
  const t = useT()
  const moment = useMoment()
  return (
    <Stack gap="5">
      <div>
        <chakra.h1 textStyle="title">{t('staffOrder.title', { number: order.number })}</chakra.h1>
        <Flex wrap="wrap" align="center" gap="2" mt="3" fontSize="sm">
          <StatusBadge status={order.status} />
          <PaymentBadge status={order.paymentStatus} />
          <Muted>{moment(order.placedAt)}</Muted>
        </Flex>
      </div>
      <OrderFlags order={order} />
      <OrderActions order={order} />
      <Flex wrap="wrap" gap="1" mx="-3" my="-2">
        <ButtonLink to={`/admin/orders/${order.number}/slip`} variant="ghost" size="sm" px="3">
          <PagesIcon />
          {t('slip.title')}
        </ButtonLink>
        <ButtonAnchor href={`/orders/${order.token}`} variant="ghost" size="sm" px="3">
          <EyeIcon />
          {t('staffOrder.buyerPage')}
        </ButtonAnchor>
      </Flex>
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(0, 3fr) minmax(0, 2fr)' }}
        templateRows={{ md: 'auto 1fr' }}
        alignItems="start"
        gap="4"
      >
        <LinesPanel order={order} />
        <Stack gap="4" gridRow={{ md: 'span 2' }}>
          <BuyerPanel order={order} />
          <DeliveryPanel order={order} />
          <MoneyPanel order={order} />
          {order.invoice && <InvoicePanel invoice={order.invoice} />}
        </Stack>
        <HistoryPanel order={order} />
      </Grid>
    </Stack>
  )
}
