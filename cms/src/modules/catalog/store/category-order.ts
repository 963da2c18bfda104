import { UNCATEGORIZED } from '@vitrina/shared/catalog/catalog-terms'

interface Placed {
  slug: string
  sortOrder: number
}

/** Uncategorized is always last, or it would lead the categories that were added after it. */
export function byShopOrder(a: Placed, b: Placed): number {
  return (
    Number(a.slug === UNCATEGORIZED) - Number(b.slug === UNCATEGORIZED) ||
    a.sortOrder - b.sortOrder ||
    (a.slug < b.slug ? -1 : 1)
  )
}
