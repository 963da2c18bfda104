import { isReplacementOnItsWay } from '@vitrina/shared/sales/order-states'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import { isFree } from '@vitrina/shared/sales/shown-order'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { ButtonAnchor } from '~/ui/button'
import { CopyRows } from '~/ui/copy-rows'
import { CheckIcon, InfoIcon, StoreIcon, TruckIcon } from '~/ui/icons'
import { ClockIcon } from '~/ui/more-icons'
import { OrderPanel } from './order-panel'

const STAGE_ICONS = {
  preparing: CheckIcon,
  pickup: CheckIcon,
  ready: StoreIcon,
  shipped: TruckIcon,
  delivered: CheckIcon,
  expired: ClockIcon,
  cancelled: InfoIcon,
  'refund-due': InfoIcon,
  refunded: InfoIcon,
  reversed: InfoIcon,
  credited: CheckIcon,
  returned: CheckIcon,
  replacement: TruckIcon,
}

/** What the shop itself sent back, and not as credit. */
const refundedInMoney = (order: OrderView): number =>
  order.amountRefunded - order.amountCredited - order.amountChargedBack

function stageOf(order: OrderView): keyof typeof STAGE_ICONS {
  if (order.paymentStatus === 'refunded') {
    if (order.amountChargedBack > 0) return 'reversed'
    return refundedInMoney(order) > 0 ? 'refunded' : 'credited'
  }
  if (order.paymentStatus === 'expired') return 'expired'
  if (order.status === 'cancelled' && order.owed > 0) return 'refund-due'
  if (order.status !== 'cancelled' && order.lines.length === 0) return 'returned'
  if (isReplacementOnItsWay(order)) return 'replacement'
  if (order.status !== 'processing') return order.status
  if (order.readyAt) return 'ready'
  return order.delivery === 'pickup' ? 'pickup' : 'preparing'
}

/** Where an order stands once there is nothing left to pay, or its goods have left. */
export function OrderProgress({ order }: { order: OrderView }): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const stage = stageOf(order)
  const Icon = STAGE_ICONS[stage]
  const inMoney = refundedInMoney(order)
  const shipment = order.status === 'cancelled' ? null : order.shipment

  return (
    <OrderPanel
      icon={<Icon />}
      title={t(
        isFree(order) && (stage === 'pickup' || stage === 'preparing')
          ? 'order.stage.free'
          : `order.stage.${stage}`,
      )}
      help={t(`order.stage.${stage}.help`, { number: String(order.number) })}
    >
      {shipment && (
        <CopyRows
          rows={[
            { name: t('order.carrier'), shown: shipment.carrier },
            { name: t('order.tracking'), shown: shipment.tracking, copied: shipment.tracking },
          ]}
        />
      )}
      {shipment?.url && (
        <ButtonAnchor href={shipment.url} target="_blank" rel="noreferrer">
          {t('order.track')}
        </ButtonAnchor>
      )}
      {order.awaitsReplacement && <Alert>{t('order.replacement')}</Alert>}
      {order.owed > 0 && stage !== 'refund-due' && (
        <Alert>{t('order.owedToYou', { amount: money(order.owed) })}</Alert>
      )}
      {inMoney > 0 && <Alert>{t('order.refundedAmount', { amount: money(inMoney) })}</Alert>}
      {order.amountChargedBack > 0 && (
        <Alert>{t('order.reversedAmount', { amount: money(order.amountChargedBack) })}</Alert>
      )}
      {order.amountCredited > 0 && (
        <Alert>{t('order.creditedAmount', { amount: money(order.amountCredited) })}</Alert>
      )}
    </OrderPanel>
  )
}
