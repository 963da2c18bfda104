import { can } from '@vitrina/shared/people/roles'
import { use, type ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { PersonContext } from '../../session/allowed'
import type { OrderProps } from '../use-order'

export function OrderFlags({ order }: OrderProps): ReactElement | null {
  const t = useT()
  const money = useMoney(order.currency)
  const canRefund = can(use(PersonContext), 'refunds')
  if (order.resolved) return null
  return (
    <>
      {order.refundDue > 0 && (
        <Alert tone="danger" title={t('staffOrder.refundDue', { amount: money(order.refundDue) })}>
          <p>{t('staffOrder.refundDueHint', { status: order.status })}</p>
          {!canRefund && <p>{t('staffOrder.ownersOnly')}</p>}
        </Alert>
      )}
      {order.disputed && (
        <Alert tone="danger" title={t('staffOrder.disputed')}>
          {t('staffOrder.disputedHint')}
        </Alert>
      )}
    </>
  )
}
