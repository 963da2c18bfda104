import type { OrderView } from '@vitrina/shared/sales/order-views'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { CopyRows } from '~/ui/copy-rows'
import { BagIcon } from '~/ui/icons'
import { OrderPanel } from './order-panel'

export function StoreCredit({ order }: { order: OrderView }): ReactElement | null {
  const t = useT()
  const money = useMoney(order.currency)
  if (order.credits.length === 0) return null
  return (
    <OrderPanel icon={<BagIcon />} title={t('order.credit.title')} help={t('order.credit.help')}>
      {order.credits.map(({ code, balance }) => (
        <CopyRows
          key={code}
          rows={[
            { name: t('order.credit.code'), shown: code, copied: code },
            { name: t('order.credit.balance'), shown: money(balance) },
          ]}
        />
      ))}
    </OrderPanel>
  )
}
