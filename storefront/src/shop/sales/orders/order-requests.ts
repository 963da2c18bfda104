import type { OrderView } from '@vitrina/shared/sales/order-views'
import { createContext, use } from 'react'
import { useSWRConfig } from 'swr'
import type { Api } from '~/lib/api'
import { buyerOrderApiPath } from './use-live-order'

/** The page's order: its token, and where SWR keeps it. */
export const OrderAddress = createContext({ token: '', cacheKey: '' })

type Request = (api: Api, action: string, body?: unknown) => Promise<OrderView>

/** Posts one of the buyer's actions, and shows the order as it then stands, even after a refusal. */
export function useOrderRequests(): Request {
  const { token, cacheKey } = use(OrderAddress)
  const { mutate } = useSWRConfig()
  return async (api, action, body = {}) => {
    try {
      const order = await api<OrderView>(`${buyerOrderApiPath(token)}/${action}`, { body })
      await mutate(cacheKey, order, { revalidate: false })
      return order
    } catch (error) {
      void mutate(cacheKey)
      throw error
    }
  }
}
