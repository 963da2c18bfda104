import { toPesos } from '@vitrina/shared/platform/pesos'
import { isOverdue } from '@vitrina/shared/sales/order-needs'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import { isConfirmedByStaff } from '@vitrina/shared/sales/payment-methods'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button, ButtonAnchor } from '~/ui/button'
import { CopyRows } from '~/ui/copy-rows'
import { ClockIcon } from '~/ui/more-icons'
import { Spinner } from '~/ui/spinner'
import { GiftCodeField } from '../payments/gift-card-field'
import { PAYMENT_ICONS } from '../payments/payment-icons'
import { useGiftCode } from '../payments/use-gift-card'
import { Deadline } from './deadline'
import { useOrderRequests } from './order-requests'
import { OrderPanel } from './order-panel'
import { OtherPayments } from './other-payments'
import { Receipts } from './receipts'
import type { Return } from './use-live-order'
import type { Paying } from './use-pay'
import { WhatsAppOrder } from './whatsapp-order'

function TransferDetails({ order }: { order: OrderView }): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const { transfer, due } = order
  if (!transfer) return <Alert tone="warning">{t('order.askForBank')}</Alert>

  const rows = [
    { name: t('order.transfer.bank'), shown: transfer.bank },
    { name: t('order.transfer.holder'), shown: transfer.holder, copied: transfer.holder },
    { name: t('order.transfer.clabe'), shown: transfer.clabe, copied: transfer.clabe },
    { name: t('order.transfer.reference'), shown: transfer.reference, copied: transfer.reference },
    // Banks' apps take the bare number.
    { name: t('order.transfer.amount'), shown: money(due), copied: toPesos(due) },
  ]
  return <CopyRows rows={rows} />
}

type PaymentDueProps = { order: OrderView; returned: Return; paying: Paying }

/** What an unpaid order asks of its buyer. While money may be on its way, it asks for no more. */
export function PaymentDue({ order, returned, paying }: PaymentDueProps): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const { payment, voucher, payBy } = order
  const values = { total: money(voucher?.amount ?? order.due), number: String(order.number) }
  const Icon = PAYMENT_ICONS[payment]
  const request = useOrderRequests()
  const gift = useGiftCode((api, giftCard) => request(api, 'gift-card', { giftCard }))
  const paper = payment === 'oxxo' ? 'voucher' : 'slip'

  if (voucher)
    return (
      <OrderPanel
        isUrgent
        icon={<Icon />}
        title={t(`order.${paper}.title`)}
        help={t(`order.${paper}.help`, values)}
      >
        <ButtonAnchor
          variant="accent"
          size="lg"
          href={voucher.url}
          target="_blank"
          rel="noreferrer"
        >
          {t(`order.${paper}.open`)}
        </ButtonAnchor>
        {voucher.amount !== order.due && (
          <Alert tone="warning">
            {t(voucher.amount < order.due ? 'order.voucher.less' : 'order.voucher.more', {
              amount: money(Math.abs(order.due - voucher.amount)),
            })}
          </Alert>
        )}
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

  if (order.receiptAt)
    return (
      <OrderPanel
        icon={<ClockIcon />}
        title={t('order.receipt.waiting')}
        help={t('order.receipt.waiting.help')}
      >
        <Receipts order={order} />
      </OrderPanel>
    )

  const isRest = order.paymentStatus === 'partly-paid' || order.neverExpires
  const deadline = !order.neverExpires ? 'order' : isOverdue(order) ? 'passed' : 'rest'
  const isOnline = !isConfirmedByStaff(payment)
  const setback = order.paymentStatus === 'failed' ? 'failed' : returned
  return (
    <OrderPanel
      isUrgent
      icon={<Icon />}
      title={isRest ? t('order.left.title', values) : t(`order.due.${payment}`)}
      help={t(`order.due.${payment}.help`, values)}
    >
      {isOnline && setback !== 'none' && !paying.failure && (
        <Alert tone="warning">{t(`order.setback.${setback}`)}</Alert>
      )}
      {isOnline && !order.paymentMethods.includes(payment) && (
        <Alert tone="warning">{t('order.method.gone')}</Alert>
      )}
      {order.history.at(-1)?.move === 'receipt-declined' && (
        <Alert tone="warning">{t('order.receipt.declined')}</Alert>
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
      {order.may.sendReceipt && <Receipts order={order} />}
      {payBy && <Deadline of={deadline} at={payBy} />}
      {order.isHoldShort && <Alert tone="warning">{t('order.deadline.short')}</Alert>}
      <OtherPayments key={payment} order={order} paying={paying} />
      <GiftCodeField code={gift} />
      {paying.failure && <Alert tone="danger">{paying.failure}</Alert>}
    </OrderPanel>
  )
}
