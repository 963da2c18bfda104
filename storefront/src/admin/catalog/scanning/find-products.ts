import type {
  CounterProduct,
  CounterProductList,
  CounterVariant,
} from '@vitrina/shared/sales/counter-views'
import { staffApi } from '~/admin/session/staff-api'
import { withQuery } from '~/lib/api'

export type Picked = { product: CounterProduct; variant: CounterVariant }

export function pickedName({ product, variant }: Record<keyof Picked, { name: string }>): string {
  return [product.name, variant.name].filter(Boolean).join(', ')
}

export function productsPath(query: Parameters<typeof withQuery>[1]): string {
  return withQuery('/api/staff/sales/products', query)
}

let serverLeadMs = 0

/** By the server's clock, as of the last products that came. A phone's own may be minutes off. */
export function serverNow(): string {
  return new Date(Date.now() + serverLeadMs).toISOString()
}

export async function findProducts(path: string): Promise<CounterProductList> {
  const found = await staffApi<CounterProductList>(path)
  serverLeadMs = Date.parse(found.asOf) - Date.now()
  return found
}
