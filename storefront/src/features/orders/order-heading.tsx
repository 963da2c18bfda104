import { Box, Flex } from '@chakra-ui/react'
import type { OrderStatus, PaymentStatus } from '@vitrina/shared/orders/order-states'
import type { OrderView } from '@vitrina/shared/orders/order-views'
import type { ReactElement } from 'react'
import { useLongDate } from '~/features/content/use-long-date'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Button } from '~/ui/button'
import { CopyIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import type { Tone } from '~/ui/tone'
import { useCopy } from './use-copy'

const STATUS_TONES: Record<OrderStatus | PaymentStatus, Tone> = {
  processing: 'info',
  shipped: 'info',
  delivered: 'success',
  cancelled: 'danger',
  awaiting: 'warning',
  paid: 'success',
  'partly-refunded': 'info',
  refunded: 'info',
  failed: 'danger',
  expired: 'danger',
}

export function OrderHeading({ order }: { order: OrderView }): ReactElement {
  const t = useT()
  const copy = useCopy()
  const date = useLongDate()(order.placedAt)
  const [name = ''] = order.customer.name.split(' ')

  return (
    <Box mb={{ base: '6', md: '9' }} overflowWrap="anywhere">
      <PageHeading
        eyebrow={t('order.title', { number: String(order.number) })}
        title={order.status === 'cancelled' ? t('order.cancelled') : t('order.thanks', { name })}
        description={t('order.placedOn', { date })}
        mb="3"
      />
      <Flex wrap="wrap" align="center" columnGap="2">
        <Badge tone={STATUS_TONES[order.status]}>{t(`orderStatus.${order.status}`)}</Badge>
        <Badge tone={STATUS_TONES[order.paymentStatus]} me="2">
          {t(`paymentStatus.${order.paymentStatus}`)}
        </Badge>
        <Button variant="link" px="0" onClick={() => void copy(location.href)}>
          <CopyIcon size={16} />
          {t('order.copyLink')}
        </Button>
      </Flex>
    </Box>
  )
}
