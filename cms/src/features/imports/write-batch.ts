import type { Problem } from '@vitrina/shared/imports/problems'
import { sum } from '@vitrina/shared/money/sum'
import type { WithId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { sessionOf } from '../../lib/transaction'
import { saveProducts } from '../catalog/save-products'
import { actionOf, type CheckedItem } from './check-catalog'
import { addingWarnings, batches, importRecords, type ImportRecord } from './import-records'
import { loadHoldings } from './load-holdings'
import { notePictures, picturesOf } from './pictures/note-pictures'
import { isPlan, planProduct, type ProductPlan } from './plan-product'
import type { WithTerms } from './stored-terms'

/** Stock that has moved since the file was checked stays as it is: the file can't know of that sale. */
function spareMovedStock(plan: ProductPlan, item: CheckedItem, warnings: Problem[]): ProductPlan {
  const counts = plan.counts.filter(({ variantId, seen }) => {
    if (seen === undefined || seen === item.seen[variantId]) return true
    const sku = plan.product.variants.find(({ id }) => id === variantId)?.sku || 'none'
    warnings.push({
      row: item.row,
      column: null,
      level: 'warning',
      code: 'stockMoved',
      values: { sku },
    })
    return false
  })
  return { ...plan, counts }
}

function tally(plans: ProductPlan[]): Record<string, number> {
  const actions = plans.map(actionOf)
  const counts = plans.flatMap((plan) => plan.counts)
  const opened = counts.filter(({ seen }) => seen === undefined)
  return {
    'result.added.products': actions.filter((action) => action === 'create').length,
    'result.added.variants': opened.length,
    'result.added.units': sum(opened.map(({ count }) => count ?? 0)),
    'result.updated': actions.filter((action) => action === 'update').length,
    'result.unchanged': actions.filter((action) => action === 'skip').length,
    'result.restocked': counts.length - opened.length,
    'units.from': sum(counts.map(({ seen }) => seen ?? 0)),
    'units.to': sum(counts.map(({ count }) => count ?? 0)),
  }
}

/** Writes an import's next batch, in the caller's transaction. False when none is left. */
export async function writeBatch(
  req: PayloadRequest,
  record: WithId<ImportRecord>,
  withTerms: WithTerms,
): Promise<boolean> {
  const batch = await batches(req.payload).findOneAndDelete(
    { importId: record._id },
    { ...sessionOf(req), sort: { position: 1 } },
  )
  if (!batch) return false

  const items: CheckedItem[] = JSON.parse(batch.items)
  const held = await loadHoldings(req, items, record)
  const warnings: Problem[] = []
  const { plans, pictures } = await withTerms(req, (vocabulary) => {
    const plans = items.flatMap((item) => {
      const plan = planProduct(item, vocabulary, held)
      if (isPlan(plan)) return spareMovedStock(plan, item, warnings)
      warnings.push(plan)
      return []
    })
    return { plans, pictures: plans.flatMap((plan) => picturesOf(plan, vocabulary)) }
  })

  await saveProducts(req, {
    created: plans.filter(({ change }) => change === 'created').map(({ product }) => product),
    changed: plans.filter(({ change }) => change === 'changed').map(({ product }) => product),
    counts: plans.flatMap((plan) => plan.counts),
  })
  const wanted = await notePictures(req, pictures, record.images ? record._id : null)
  const progress = {
    ...tally(plans),
    'result.leftOut': items.length - plans.length,
    'pictures.total': wanted,
    done: items.length,
  }
  await importRecords(req.payload).updateOne(
    { _id: record._id },
    { $inc: progress, ...addingWarnings(warnings) },
    sessionOf(req),
  )
  return true
}
