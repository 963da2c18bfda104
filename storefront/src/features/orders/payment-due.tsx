import type { OrderView } from '@vitrina/shared/orders/order-views'
import { PROVIDER_OF } from '@vitrina/shared/orders/payment-methods'
import type { ReactElement } from 'react'
import { ClockIcon } from '~/features/contact/icons'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button, ButtonAnchor } from '~/ui/button'
import { Spinner } from '~/ui/spinner'
import { Deadline } from './deadline'
import { OrderPanel } from './order-panel'
import { OtherPayments } from './other-payments'
import { PAYMENT_ICONS } from './payment-icons'
import { TransferDetails } from './transfer-details'
import type { Return } from './use-live-order'
import type { Paying } from './use-pay'
import { WhatsAppOrder } from './whatsapp-order'

type PaymentDueProps = { order: OrderView; returned: Return; paying: Paying }

/** What an unpaid order asks of its buyer. While money may be on its way, it asks for no more. */
export function PaymentDue({ order, returned, paying }: PaymentDueProps): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const { payment, voucher, payBy } = order
  const values = { total: money(order.total), number: String(order.number) }
  const Icon = PAYMENT_ICONS[payment]

  if (voucher)
    return (
      <OrderPanel
        isUrgent
        icon={<Icon />}
        title={t('order.voucher.title')}
        help={t('order.voucher.help', values)}
      >
        <ButtonAnchor
          variant="accent"
          size="lg"
          href={voucher.url}
          target="_blank"
          rel="noreferrer"
        >
          {t('order.voucher.open')}
        </ButtonAnchor>
        {voucher.expiresAt && <Deadline of="voucher" at={voucher.expiresAt} />}
      </OrderPanel>
    )

  if (order.paymentPending || returned === 'checking')
    return (
      <OrderPanel
        icon={order.paymentPending ? <ClockIcon /> : <Spinner />}
        title={t('order.pending.title')}
        help={t('order.pending.help')}
      />
    )

  const isOnline = payment in PROVIDER_OF
  const setback = order.paymentStatus === 'failed' ? 'failed' : returned
  return (
    <OrderPanel
      isUrgent
      icon={<Icon />}
      title={t(`order.due.${payment}`)}
      help={t(`order.due.${payment}.help`, values)}
    >
      {isOnline && setback !== 'none' && !paying.failure && (
        <Alert tone="warning">{t(`order.setback.${setback}`)}</Alert>
      )}
      {payment === 'transfer' && <TransferDetails order={order} />}
      {payment === 'whatsapp' && <WhatsAppOrder order={order} />}
      {isOnline && order.paymentMethods.includes(payment) && (
        <Button
          variant="accent"
          size="lg"
          loading={paying.busyWith === payment}
          onClick={() => void paying.pay(payment)}
        >
          {t(payment === 'oxxo' ? 'order.pay.voucher' : 'order.pay.now', values)}
        </Button>
      )}
      {payBy && <Deadline of="order" at={payBy} />}
      <OtherPayments key={payment} order={order} paying={paying} />
      {paying.failure && <Alert tone="danger">{paying.failure}</Alert>}
    </OrderPanel>
  )
}
