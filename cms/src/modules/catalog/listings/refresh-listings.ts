import type { Rating } from '@vitrina/shared/audience/review-views'
import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../../platform/database/transaction'
import { registered } from '../../../platform/registry/module'
import { deleteListings, writeListings } from '../store/listings'
import { findProductNumbers, type ProductQuery, type ProductReference } from '../store/products'
import { deriveStoredListings } from './derive-listings'

declare module '../../../platform/registry/module' {
  interface Module {
    /** The rating of each of these products, by id. One that has none is absent. */
    ratings?: ((req: PayloadRequest, products: string[]) => Promise<Map<string, Rating>>)[]
  }
}

const BATCH_SIZE = 500

async function refreshBatch(req: PayloadRequest, numbers: number[]): Promise<void> {
  const fresh = await deriveStoredListings(req, { numbers })
  if (fresh.length === 0) return
  const [ratingsOf] = registered(req.payload, 'ratings')
  const ratings = await ratingsOf?.(
    req,
    fresh.map(({ product }) => product),
  )
  await writeListings(
    req,
    fresh.map((listing) => ({ ...listing, rating: ratings?.get(listing.product) ?? null })),
  )
}

export async function refreshListings(req: PayloadRequest, query: ProductQuery): Promise<void> {
  const numbers = await findProductNumbers(req, query)
  for (let start = 0; start < numbers.length; start += BATCH_SIZE) {
    await inTransaction(req, (req) => refreshBatch(req, numbers.slice(start, start + BATCH_SIZE)))
  }
}

/** For after the database was changed by hand. It gives the number of products. */
export async function rebuildListings(req: PayloadRequest): Promise<number> {
  // Strays go first, since one may hold the place of a product whose number has changed.
  const count = await inTransaction(req, async (req) => {
    const numbers = await findProductNumbers(req, {})
    await deleteListings(req, { except: numbers })
    return numbers.length
  })
  await refreshListings(req, {})
  return count
}

type Hook = (args: {
  doc: { id: string }
  operation?: string
  req: PayloadRequest
}) => Promise<void>

/** A hook for what listings copy from. */
export function relistProductsWith(path: ProductReference): Hook {
  return async ({ doc, operation, req }) => {
    if (operation !== 'create') await refreshListings(req, { using: [path, [doc.id]] })
  }
}
