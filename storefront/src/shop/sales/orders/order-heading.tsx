import { Box, Flex } from '@chakra-ui/react'
import { isUnpaid } from '@vitrina/shared/sales/order-states'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import { isConfirmedByStaff } from '@vitrina/shared/sales/payment-methods'
import {
  shownPaymentStatus,
  shownStatus,
  type ShownPaymentStatus,
  type ShownStatus,
} from '@vitrina/shared/sales/shown-order'
import type { ReactElement } from 'react'
import { useLongDate } from '~/lib/use-long-date'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Button } from '~/ui/button'
import { CopyIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import type { Tone } from '~/ui/tone'
import { useCopy } from '~/ui/use-copy'

const STATUS_TONES: Record<Exclude<ShownStatus, 'on-hold'> | ShownPaymentStatus, Tone> = {
  ready: 'success',
  processing: 'info',
  shipped: 'info',
  delivered: 'success',
  cancelled: 'danger',
  awaiting: 'warning',
  'partly-paid': 'warning',
  paid: 'success',
  free: 'success',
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
  const { email } = order.customer
  const wayBack = order.emailed && email ? t('order.emailed', { email }) : t('order.keepLink')
  // Thanks would tell someone who has yet to pay online that they are done.
  const isHalfway =
    order.status === 'processing' && isUnpaid(order) && !isConfirmedByStaff(order.payment)
  const thanks = order.isNameless ? t('order.thanks.nameless') : t('order.thanks', { name })
  const greeting = isHalfway ? t('order.reserved') : thanks
  const status = shownStatus(order)
  const paymentStatus = shownPaymentStatus(order)
  const isVoid = order.status === 'cancelled' && order.paymentStatus === 'awaiting'

  return (
    <Box mb={{ base: '6', md: '9' }} overflowWrap="anywhere">
      <PageHeading
        eyebrow={t('order.title', { number: String(order.number) })}
        title={order.status === 'cancelled' ? t('order.cancelled') : greeting}
        description={`${t('order.placedOn', { date })} ${wayBack}`}
        mb="3"
      />
      <Flex wrap="wrap" align="center" columnGap="2">
        <Flex gap="2" me="2" aria-live="polite">
          {status !== 'on-hold' && (
            <Badge tone={STATUS_TONES[status]}>{t(`orderStatus.${status}`)}</Badge>
          )}
          {!isVoid && (
            <Badge tone={STATUS_TONES[paymentStatus]}>{t(`paymentStatus.${paymentStatus}`)}</Badge>
          )}
        </Flex>
        <Button
          variant="link"
          px="0"
          onClick={() => void copy(location.origin + location.pathname)}
        >
          <CopyIcon size={16} />
          {t('order.copyLink')}
        </Button>
      </Flex>
    </Box>
  )
}
