import { productPath } from '@vitrina/shared/catalog/product-path'
import type { ProductRule } from '../../catalog/products/product-rules'
import { redirectMoves } from '../store/redirects'

/** A product's former address leads to its new one. */
export const leaveRedirects: ProductRule = {
  after(req, saves) {
    const moves = saves.flatMap(({ product: { number: id, slug, handle }, previous }) => {
      if (!previous?.slug || previous.slug === slug) return []
      // Every copy that gets its real name would add one, and a handle leads here by itself.
      if (!previous.visible && previous.slug === handle) return []
      return { from: productPath({ id, slug: previous.slug }), to: productPath({ id, slug }) }
    })
    return redirectMoves(req, moves)
  },
}
