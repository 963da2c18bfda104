import type { ReactNode } from 'react'

/** The storefront's own icon, so that replacing that file changes both. */
export function ShopMark(): ReactNode {
  return <img className="shop-mark" src="/favicon.svg" alt="" />
}
