import { sum } from '@vitrina/shared/platform/sum'
import type { PayloadRequest } from 'payload'
import {
  changeBetween,
  saveProductsInBulk,
  type BulkProduct,
} from '../../../modules/catalog/products/save-products-in-bulk'
import { writeOffRemoved } from '../../../modules/catalog/stock/write-off-stock'
import {
  countProducts,
  findProducts,
  type ProductDocument,
} from '../../../modules/catalog/store/products'
import { readStock } from '../../../modules/catalog/store/stock'
import { findTerms } from '../../../modules/catalog/store/terms'
import {
  putInImportedSales,
  type SalesByVariant,
} from '../../../modules/sales/store/imported-sales'
import { byId, type Id, type Stored } from '../../../platform/database/ids'
import {
  changeImport,
  deleteNamedPictures,
  findImport,
  findNamedPictures,
  MAX_PROBLEMS,
  type ImportRecord,
} from '../store'
import { findAdjusted, readUnitsOrdered, takeProductEntries, type ProductEntry } from './store'
import { takeBack, type TakenBack } from './take-back'

/** Deleting goes through Payload, one at a time, and a checkout may wait for the transaction. */
const BATCH_SIZE = 25

interface Step extends TakenBack {
  stored: ProductDocument
  /** Those to put it back in. */
  sales?: SalesByVariant
}

/** An earlier handle or category may have gone meanwhile, and then the present one stays. */
async function withWhatIsLeft(
  req: PayloadRequest,
  product: ProductDocument,
  stored: ProductDocument,
): Promise<ProductDocument> {
  const { handle, category } = product
  const isTaken = handle !== stored.handle && (await countProducts(req, { handles: [handle] })) > 0
  const isGone =
    !category.equals(stored.category) &&
    (await findTerms(req, 'categories', [category])).length === 0
  return {
    ...product,
    handle: isTaken ? stored.handle : handle,
    category: isGone ? stored.category : category,
  }
}

async function planSteps(
  req: PayloadRequest,
  record: Stored<ImportRecord>,
  entries: ProductEntry[],
): Promise<Step[]> {
  const products = entries.map(({ after }) => after._id)
  const current = byId(await findProducts(req, { ids: products }))
  const variantIds = entries.flatMap(({ after }) => after.variants.map(({ id }) => id))
  const stock = await readStock(req, variantIds)
  const ordered = await readUnitsOrdered(req, variantIds, record.startedAt)
  const adjusted = await findAdjusted(req, entries)
  const pictures = await findNamedPictures(req, { products })
  const fields = req.payload.collections.products.config.flattenedFields

  const steps: Step[] = []
  for (const entry of entries) {
    const stored = current.get(String(entry.after._id))
    if (!stored) continue
    // All that a new product was given by name is the import's, uploads too.
    const named = pictures.filter(
      ({ product, addedBy }) =>
        product.equals(stored._id) && (!entry.before || record._id.equals(addedBy)),
    )
    const photos = new Set(named.map(({ media }) => String(media)))
    const { product, ...taken } = takeBack(
      entry,
      stored,
      { stock, ordered, adjusted, photos },
      fields,
    )
    // So that importing again brings them back. A removed product's stay, to spare their download.
    if (entry.before)
      await deleteNamedPictures(
        req,
        named.map(({ _id }) => _id),
      )
    steps.push({
      ...taken,
      stored,
      // A new product that stays keeps the import's prices, and so its sale.
      sales: entry.before || !product ? entry.salesBefore : undefined,
      product: product && (await withWhatIsLeft(req, product, stored)),
    })
  }
  return steps
}

/** Takes back the next products, in the caller's transaction. False when none is left. */
export async function undoNextProducts(req: PayloadRequest, id: Id): Promise<boolean> {
  const record = await findImport(req, id)
  const entries = await takeProductEntries(req, id, BATCH_SIZE)
  if (!record?.undo || entries.length === 0) return false
  const steps = await planSteps(req, record, entries)

  const saves = steps.flatMap((step): (BulkProduct & { step: Step }) | [] => {
    const { product, stored, counts } = step
    if (!product) return []
    return { step, product, previous: stored, change: changeBetween(stored, product), counts }
  })
  // Later edits may leave no room for the earlier variants.
  const refused = await saveProductsInBulk(req, saves)
  for (const { step } of refused.keys()) Object.assign(step, { kept: 'edited', counts: [] })

  await putInImportedSales(
    req,
    steps.flatMap(({ stored: product, sales }) => (sales ? { product, sales } : [])),
  )

  const removed = steps.filter(({ product }) => !product).map(({ stored }) => stored)
  const held = await readStock(
    req,
    removed.flatMap(({ variants }) => variants.map((each) => each.id)),
  )
  // Here, where one entry in Activity covers them all.
  await writeOffRemoved(
    req,
    removed.map(({ _id }) => ({ _id, variants: [] })),
    { isLogged: false },
  )
  for (const { _id } of removed) {
    await req.payload.delete({ collection: 'products', id: String(_id), depth: 0, req })
  }

  const { undo } = record
  const counts = steps.flatMap((step) => step.counts)
  const kept = steps.flatMap(({ stored: { number, name = {} }, kept: reason }) =>
    reason ? { id: number, name, reason } : [],
  )
  await changeImport(req, id, {
    undo: {
      ...undo,
      done: undo.done + entries.length,
      removed: undo.removed + removed.length,
      restored: undo.restored + steps.length - removed.length - kept.length,
      kept: undo.kept + kept.length,
      keptProducts: [...undo.keptProducts, ...kept].slice(0, MAX_PROBLEMS),
      units: {
        from:
          undo.units.from +
          sum([...held.values(), ...counts.map(({ seen }) => seen)].map((each) => each ?? 0)),
        to: undo.units.to + sum(counts.map(({ count }) => count ?? 0)),
      },
    },
  })
  return true
}
