import type { ShownPaymentStatus, ShownStatus } from '@vitrina/shared/sales/shown-order'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'

const TONES = {
  'on-hold': 'neutral',
  processing: 'info',
  ready: 'success',
  shipped: 'neutral',
  delivered: 'success',
  cancelled: 'danger',
  awaiting: 'warning',
  'partly-paid': 'warning',
  paid: 'success',
  free: 'success',
  'partly-refunded': 'neutral',
  refunded: 'neutral',
  failed: 'danger',
  expired: 'danger',
} as const

export function StatusBadge({ status }: { status: ShownStatus }): ReactElement {
  const t = useT()
  return <Badge tone={TONES[status]}>{t(`orderStatus.${status}`)}</Badge>
}

export function PaymentBadge({ status }: { status: ShownPaymentStatus }): ReactElement {
  const t = useT()
  return <Badge tone={TONES[status]}>{t(`paymentStatus.${status}`)}</Badge>
}
