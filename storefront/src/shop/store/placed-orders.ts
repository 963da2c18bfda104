import { createLocalStore } from '~/lib/local-store'

const REMEMBERED = 5

/** The tokens of this browser's last orders, to tell its shopper when one of them is in her way. */
export const placedOrders = createLocalStore<string[]>({
  key: 'vitrina.orders',
  empty: [],
  parse: (stored) => (Array.isArray(stored) ? stored.map(String).slice(0, REMEMBERED) : []),
})

export function rememberOrder(token: string): void {
  placedOrders.set([...new Set([token, ...placedOrders.get()])].slice(0, REMEMBERED))
}
