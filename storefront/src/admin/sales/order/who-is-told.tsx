import type { ReactElement } from 'react'
import { Muted } from '~/admin/ui/panel'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import type { OrderProps } from '../orders/use-order'

/** Whether the buyer will hear of it. */
export function WhoIsTold({ order: { customer } }: OrderProps): ReactElement {
  const t = useT()
  const { email } = customer
  const isSent = useSite()?.sendsEmail && email
  return (
    <Muted fontSize="sm">{isSent ? t('staffOrder.told', { email }) : t('staffOrder.untold')}</Muted>
  )
}
