import { AVAILABILITY, cardTag, stockTag } from '@vitrina/shared/cache/cache-tags'
import type { ProductList, ProductView } from '@vitrina/shared/catalog/catalog-views'
import type { PayloadRequest } from 'payload'

export function listTags({ items }: ProductList, { searchParams }: PayloadRequest): string[] {
  return searchParams.has('inStock') ? [AVAILABILITY] : items.map(({ id }) => cardTag(id))
}

export function productTags({ id, related }: ProductView): string[] {
  return [stockTag(id), ...related.map((product) => cardTag(product.id))]
}
