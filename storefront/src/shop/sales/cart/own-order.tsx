import type { UnpaidOrder } from '@vitrina/shared/sales/order-views'
import type { ReactElement } from 'react'
import useSWR from 'swr'
import { api } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { placedOrders } from '~/shop/store/placed-orders'
import { Alert } from '~/ui/alert'
import { ButtonLink } from '~/ui/button'

type OwnOrderProps = { blocks: (order: UnpaidOrder) => boolean }

/** Points to the shopper's own unpaid order, if one of those is what stands in her way. */
export function OwnOrder({ blocks }: OwnOrderProps): ReactElement | null {
  const t = useT()
  const { data } = useSWR(['/api/shop/unpaid-orders', placedOrders.get()], ([path, tokens]) =>
    api<{ items: UnpaidOrder[] }>(path, { body: { tokens } }),
  )
  const order = data?.items.find(blocks)
  if (!order) return null
  return (
    <Alert
      action={<ButtonLink to={`/orders/${order.token}`}>{t('checkout.ownOrder.open')}</ButtonLink>}
    >
      {t('checkout.ownOrder', { number: String(order.number) })}
    </Alert>
  )
}
