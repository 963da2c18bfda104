import { UNCATEGORIZED } from '@vitrina/shared/catalog/catalog-terms'
import { createLocalReq, type PayloadRequest } from 'payload'
import type { Stored } from '../../../platform/database/ids'
import { inTransaction } from '../../../platform/database/transaction'
import { invalidField, orNotFound } from '../../../platform/http/refusal'
import { inTurn } from '../../../platform/process/in-turn'
import { saveProductsInBulk } from '../products/save-products-in-bulk'
import { absorbCategory } from '../store/categories'
import { findProductNumbers, findProducts } from '../store/products'
import { findTerms, type StoredCategory } from '../store/terms'

const BATCH_SIZE = 100

/** Ids. */
interface Merge {
  from: string
  into: string
}

type Pair = Record<keyof Merge, Stored<StoredCategory>>

async function findPair(req: PayloadRequest, merge: Merge): Promise<Pair> {
  const from = orNotFound((await findTerms(req, 'categories', [merge.from]))[0])
  const [into] = await findTerms(req, 'categories', [merge.into])
  if (from.slug === UNCATEGORIZED) throw invalidField('id', 'validation.builtIn')
  if (!into) throw invalidField('into', 'validation.missing')
  if (into._id.equals(from._id)) throw invalidField('into', 'field.choice')
  return { from, into }
}

/** Those with these numbers, or all that are left. Gives how many a rule kept from moving. */
async function moveProducts(
  req: PayloadRequest,
  { from, into }: Pair,
  numbers?: number[],
): Promise<number> {
  const products = await findProducts(req, { numbers, using: ['category', [from._id]] })
  const refused = await saveProductsInBulk(
    req,
    products.map((previous) => ({
      previous,
      product: { ...previous, category: into._id },
      change: 'changed' as const,
      counts: [],
    })),
  )
  return refused.size
}

/**
 * Moves a category's products to another, which takes over its addresses, and deletes it. It goes
 * only once it is empty, so a merge that was cut short is finished by asking again.
 */
export function mergeCategories(req: PayloadRequest, merge: Merge): Promise<void> {
  // Two merges in opposite directions would pass their products back and forth.
  return inTurn([merge.from, merge.into], async () => {
    const { from } = await findPair(req, merge)
    const numbers = await findProductNumbers(req, { using: ['category', [from._id]] })

    // Without the request's `Idempotency-Key`, which must count as used only when all is done.
    const { payload, headers, i18n, user } = req
    const unkeyed = await createLocalReq({ req: { headers, i18n, user } }, payload)
    for (let start = 0; start < numbers.length; start += BATCH_SIZE) {
      await inTransaction(unkeyed, async (req) =>
        moveProducts(req, await findPair(req, merge), numbers.slice(start, start + BATCH_SIZE)),
      )
    }

    await inTransaction(req, async (req) => {
      const pair = await findPair(req, merge)
      if ((await moveProducts(req, pair)) > 0) throw invalidField('id', 'categories.merge.stuck')
      await absorbCategory(req, pair.from, pair.into._id)
    })
  })
}
