import { Box, chakra, Stack } from '@chakra-ui/react'
import { adminOrderPath } from '@vitrina/shared/platform/admin-paths'
import { shownPaymentStatus, shownStatus } from '@vitrina/shared/sales/shown-order'
import type { StaffOrderRow } from '@vitrina/shared/sales/staff-views'
import type { ReactElement } from 'react'
import { PaymentBadge, StatusBadge } from '~/admin/sales/orders/state-badges'
import { useMoment } from '~/lib/use-moment'
import { useT } from '~/lib/use-t'
import { Price } from '~/ui/price'
import { TextLink } from '~/ui/text-link'
import { Card, Note, Nothing, RowLink } from './card'

export function RecentOrders({ orders }: { orders: StaffOrderRow[] }): ReactElement {
  const t = useT()
  const moment = useMoment()
  return (
    <Card
      title={t('dashboard.recent')}
      aside={
        orders.length > 0 && <TextLink to="/admin/orders">{t('dashboard.recent.all')}</TextLink>
      }
    >
      {orders.length === 0 && <Nothing>{t('dashboard.recent.empty')}</Nothing>}
      <ul>
        {orders.map((order) => (
          <chakra.li key={order.number} borderTopWidth="1px">
            <RowLink to={adminOrderPath(order.number)}>
              <Box flex="1" minW="0">
                <chakra.p truncate>
                  <chakra.span fontWeight="semibold">{`#${order.number}`}</chakra.span>{' '}
                  {order.customer.name}
                </chakra.p>
                <Note mt="1">{moment(order.placedAt)}</Note>
              </Box>
              <Stack align="flex-end" gap="1">
                <Price amount={order.total} currency={order.currency} fontWeight="medium" />
                {order.status === 'processing' && !order.readyAt ? (
                  <PaymentBadge status={shownPaymentStatus(order)} />
                ) : (
                  <StatusBadge status={shownStatus(order)} />
                )}
              </Stack>
            </RowLink>
          </chakra.li>
        ))}
      </ul>
    </Card>
  )
}
