import type { Problem } from '@vitrina/shared/operations/problems'
import { sum } from '@vitrina/shared/platform/sum'
import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { saveProductsInBulk } from '../../modules/catalog/products/save-products-in-bulk'
import { putInImportedSales } from '../../modules/sales/store/imported-sales'
import { isDatabaseAway } from '../../platform/database/database-errors'
import { toId, type Id, type Stored } from '../../platform/database/ids'
import { inTransaction } from '../../platform/database/transaction'
import { download } from '../../platform/http/download'
import type { Task } from '../../platform/registry/module'
import { loadHoldings, type QueuedItem } from './check-catalog'
import { downloadNextPictures } from './download-pictures'
import { logImport } from './log-import'
import { notePictures, picturesOf } from './note-pictures'
import { actionOf } from './planning/outlook'
import { isPlan, planProduct, type ProductPlan } from './planning/plan-product'
import type { TermWrite } from './planning/vocabulary'
import {
  addProgress,
  changeNamedPictures,
  changeImport,
  deleteBatches,
  findBusyImports,
  findImport,
  findNextBatch,
  takeNextBatch,
  type ImportRecord,
} from './store'
import { keepVocabulary, type WithTerms } from './stored-terms'
import { addToJournal, deleteEarlierJournals, type TermEntry } from './undo/store'

const MAX_REASON_LENGTH = 300

/** Stock that has moved since the file was checked stays as it is: the file can't know of that sale. */
function spareMovedStock(plan: ProductPlan, item: QueuedItem, warnings: Problem[]): ProductPlan {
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
  const isRestocked = counts.some(({ seen }) => seen !== undefined)
  const changes = plan.changes.filter(({ field }) => isRestocked || field !== 'stock')
  return { ...plan, counts, changes }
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

function termEntry(importId: Id, { collection, id, fields, isNew }: TermWrite): TermEntry {
  const [path = '', word] = Object.entries(fields)[0] ?? []
  return { importId, collection, id, translated: isNew ? undefined : { path, word } }
}

/** Writes an import's next batch, in the caller's transaction. False when none is left. */
async function writeBatch(
  req: PayloadRequest,
  record: Stored<ImportRecord>,
  withTerms: WithTerms,
): Promise<boolean> {
  const batch = await takeNextBatch(req, record._id)
  if (!batch) return false

  const items: QueuedItem[] = JSON.parse(batch.items)
  const held = await loadHoldings(req, items)
  const warnings: Problem[] = []
  const { result: planned, writes } = await withTerms(req, (vocabulary) =>
    items.flatMap((item) => {
      const plan = planProduct(item, vocabulary, held, record)
      if (isPlan(plan))
        return { ...spareMovedStock(plan, item, warnings), pictures: picturesOf(plan, vocabulary) }
      warnings.push(plan)
      return []
    }),
  )

  const refused = await saveProductsInBulk(req, planned)
  for (const [{ item }, [problem]] of refused) {
    const values = { field: problem?.path ?? '' }
    warnings.push({ row: item.row, column: null, level: 'error', code: 'refusedValue', values })
  }
  const plans = planned.filter((plan) => !refused.has(plan))
  await putInImportedSales(
    req,
    plans.flatMap(({ product, sales }) => (sales ? { product, sales: sales.after } : [])),
  )
  const pictures = plans.flatMap((plan) => plan.pictures)
  const wanted = await notePictures(req, pictures, record)
  const pictured = new Set(wanted.map(({ product }) => String(product)))
  const entries = plans
    .filter((plan) => actionOf(plan) !== 'skip' || pictured.has(String(plan.product._id)))
    .map(({ previous: before, product: after, counts, sales }) => ({
      importId: record._id,
      at: new Date(),
      before,
      after,
      counts,
      salesBefore: sales?.before,
    }))
  await addToJournal(req, {
    products: entries,
    terms: writes.map((write) => termEntry(record._id, write)),
  })
  const progress = {
    ...tally(plans),
    'result.leftOut': items.length - plans.length,
    'pictures.total': wanted.length,
    journaled: entries.length,
    done: items.length,
  }
  await addProgress(req, record._id, progress, warnings)
  return true
}

export interface RunOptions {
  /** Called after each batch, and after each product's pictures. */
  onProgress?: () => Promise<void>
  fetchPicture?: (link: string) => Promise<Buffer>
}

/** Movements and the activity log name the person who started the import. */
export async function requestOf(payload: Payload, id: string | null): Promise<PayloadRequest> {
  const user = id && (await payload.findByID({ collection: 'users', id, disableErrors: true }))
  return createLocalReq(user ? { user } : {}, payload)
}

async function finish(req: PayloadRequest, id: Id, failure?: Problem): Promise<void> {
  const record = await findImport(req, id)
  if (record?.state !== 'running') return
  const state = record.done === record.total ? 'done' : 'failed'
  await changeImport(req, id, { state, failure: state === 'failed' ? failure : undefined })

  const counts = { added: record.result.added.products, updated: record.result.updated }
  if (counts.added + counts.updated === 0) return
  await logImport(req, 'importing.activity', counts, record.units)
}

/** Only the last import can be undone. */
async function forgetEarlierImports(req: PayloadRequest, id: Id): Promise<void> {
  const record = await findImport(req, id)
  if (!record?.journaled) return
  await deleteEarlierJournals(req.payload, record._id, await findBusyImports(req.payload))
}

/** Pictures still to come count as failed. */
export async function giveUpPictures(req: PayloadRequest, id: Id): Promise<void> {
  const missing = await changeNamedPictures(req, { wantedBy: id }, { wantedBy: null })
  await addProgress(req, id, { 'pictures.done': missing, 'pictures.failed': missing })
}

/** Ends an import where it stands, and says where and why. What it wrote stays. */
async function abandonImport(
  payload: Payload,
  id: Id,
  why: Pick<Problem, 'code' | 'values'>,
): Promise<void> {
  const record = await findImport(await requestOf(payload, null), id)
  if (!record) return
  await inTransaction(await requestOf(payload, record.user), async (req) => {
    const [first]: QueuedItem[] = JSON.parse((await findNextBatch(req, id))?.items ?? '[]')
    await deleteBatches(req, id)
    await giveUpPictures(req, id)
    await finish(req, id, { row: first?.row ?? null, column: null, level: 'error', ...why })
  })
}

/** Writes whatever is left of an import, then its pictures. It is safe to run twice, even at once. */
export async function runImport(
  payload: Payload,
  id: Id,
  { onProgress, fetchPicture = download }: RunOptions = {},
): Promise<void> {
  const record = await findImport(await requestOf(payload, null), id)
  if (!record) return
  const req = await requestOf(payload, record.user)
  const withTerms = keepVocabulary(record)
  try {
    while (await inTransaction(req, (req) => writeBatch(req, record, withTerms))) {
      await onProgress?.()
    }
  } catch (error) {
    // The job is tried again. Any other fault would only repeat itself.
    if (isDatabaseAway(error)) throw error
    payload.logger.error({ err: error, msg: 'An import failed' })
    const reason = (error instanceof Error ? error.message : String(error)).slice(
      0,
      MAX_REASON_LENGTH,
    )
    return abandonImport(payload, id, { code: 'importFailed', values: { reason } })
  }
  await inTransaction(req, (req) => finish(req, id))
  await forgetEarlierImports(req, id)
  while (await downloadNextPictures(req, id, fetchPicture)) await onProgress?.()
}

export const runImportTask: Task = {
  slug: 'runImport',
  handler: async ({ input, req }: { input: { id: string }; req: PayloadRequest }) => {
    await runImport(req.payload, toId(input.id))
    return { output: {} }
  },
  giveUp: (payload, { id }) => abandonImport(payload, toId(String(id)), { code: 'importCutShort' }),
}
