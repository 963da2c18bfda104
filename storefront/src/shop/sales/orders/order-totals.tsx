import type { OrderView } from '@vitrina/shared/sales/order-views'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { AmountRow, TotalsList } from './totals-list'

type OrderTotalsProps = { order: Omit<OrderView, 'history'>; owedLabel: string }

/** With what was paid and what is left, unless it is simply paid or unpaid. */
export function OrderTotals({ order, owedLabel }: OrderTotalsProps): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const { amountPaid, amountRefunded, balance, due, owed, changes } = order
  const wasCharged = changes.some(({ shippingDifference }) => shippingDifference < 0)
  if (amountPaid === 0 || (balance === 0 && amountRefunded === 0))
    return <TotalsList totals={order} wasCharged={wasCharged} />
  return (
    <TotalsList totals={order} wasCharged={wasCharged}>
      <AmountRow label={t('order.paid')} amount={money(amountPaid)} />
      {amountRefunded > 0 && (
        <AmountRow label={t('order.refunded')} amount={money(amountRefunded)} />
      )}
      {due > 0 && <AmountRow label={t('order.left')} amount={money(due)} isMain />}
      {owed > 0 && <AmountRow label={owedLabel} amount={money(owed)} isMain />}
    </TotalsList>
  )
}
