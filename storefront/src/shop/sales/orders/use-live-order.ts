import { isUnpaid } from '@vitrina/shared/sales/order-states'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import { useEffect, useEffectEvent, useState } from 'react'
import useSWR from 'swr'
import { api } from '~/lib/api'
import { keepListening } from '~/lib/keep-listening'
import { usePageQuery } from '~/lib/page-query'
import { useCalmRefresh } from '~/lib/use-calm-refresh'

/** How the buyer's return from a provider's page stands, while the order is still unpaid. */
export type Return = 'none' | 'checking' | 'unconfirmed' | 'gave-up'

export const buyerOrderApiPath = (token: string): string =>
  `/api/shop/orders/${encodeURIComponent(token)}`

/**
 * Keeps an unpaid order fresh under `key`, and asks the provider when the buyer comes back or a
 * payment is pending, since the shop by itself asks seldom.
 */
export function useLiveOrder(order: OrderView, key: string, token: string): Return {
  const from = usePageQuery().get('from')
  const [isChecked, setChecked] = useState(false)
  const { error, mutate } = useSWR<OrderView>(key, { revalidateOnMount: false })

  const refresh = useCalmRefresh(() => mutate())
  // A shop with no room for the stream is asked at each try. After a failure SWR asks by itself.
  const onRefused = useEffectEvent(() => error || refresh())
  const isOwed = isUnpaid(order)
  useEffect(() => {
    if (!isOwed) return undefined
    const handlers = { onReady: refresh, onChange: refresh, onRefused }
    return keepListening(`${buyerOrderApiPath(token)}/events`, handlers)
  }, [isOwed, token, refresh])

  const check = useEffectEvent(async () => {
    if (!isUnpaid(order) || !(from || order.paymentPending)) return
    const checking = api<OrderView>(`${buyerOrderApiPath(token)}/check`, { method: 'POST' })
    // A check that fails leaves the order as it was.
    const checked = await mutate(checking, { revalidate: false, throwOnError: false })
    setChecked(true)
    // SWR drops any refresh that overlapped it.
    if (!checked || isUnpaid(checked)) refresh()
  })
  useEffect(() => void check(), [])

  if (from === 'cancel') return 'gave-up'
  if (from !== 'provider') return 'none'
  return isChecked ? 'unconfirmed' : 'checking'
}
