import { toPesos } from '@vitrina/shared/money/pesos'
import type { OrderView } from '@vitrina/shared/orders/order-views'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { CopyRows } from './copy-rows'

export function TransferDetails({ order }: { order: OrderView }): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const { transfer, total } = order
  if (!transfer) return <Alert tone="warning">{t('order.askForBank')}</Alert>

  const rows = [
    { name: t('order.transfer.bank'), shown: transfer.bank },
    { name: t('order.transfer.holder'), shown: transfer.holder, copied: transfer.holder },
    { name: t('order.transfer.clabe'), shown: transfer.clabe, copied: transfer.clabe },
    { name: t('order.transfer.reference'), shown: transfer.reference, copied: transfer.reference },
    // Banks' apps take the bare number.
    { name: t('order.transfer.amount'), shown: money(total), copied: toPesos(total) },
  ]
  return <CopyRows rows={rows} />
}
