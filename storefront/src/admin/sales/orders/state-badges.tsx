import type { OrderStatus, PaymentStatus } from '@vitrina/shared/sales/order-states'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'

const TONES = {
  processing: 'info',
  shipped: 'neutral',
  delivered: 'success',
  cancelled: 'danger',
  awaiting: 'warning',
  paid: 'success',
  'partly-refunded': 'neutral',
  refunded: 'neutral',
  failed: 'danger',
  expired: 'danger',
} as const

export function StatusBadge({ status }: { status: OrderStatus }): ReactElement {
  const t = useT()
  return <Badge tone={TONES[status]}>{t(`orderStatus.${status}`)}</Badge>
}

export function PaymentBadge({ status }: { status: PaymentStatus }): ReactElement {
  const t = useT()
  return <Badge tone={TONES[status]}>{t(`paymentStatus.${status}`)}</Badge>
}
