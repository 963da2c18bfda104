import { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { inTransaction, sessionOf } from '../../lib/transaction'
import { readingOf, type CheckedCatalog, type ImportRequest } from './check-catalog'
import { batches, importRecords } from './import-records'
import { inBatches } from './in-batches'

export interface StartedImport {
  id: ObjectId
  job: ObjectId
}

/** Leaves the products in the database, with a job that any server can run from `waitUntil` on. */
export async function startImport(
  req: PayloadRequest,
  catalog: CheckedCatalog,
  { updateStock, images }: ImportRequest,
  waitUntil?: () => Date,
): Promise<StartedImport> {
  const id = new ObjectId()
  const now = new Date()
  let position = 0
  for (const batch of inBatches(catalog.items)) {
    const waiting = { importId: id, position: position++, createdAt: now }
    await batches(req.payload).insertOne({ ...waiting, items: JSON.stringify(batch) })
  }

  const added = { products: 0, variants: 0, units: 0 }
  return inTransaction(req, async (req) => {
    await importRecords(req.payload).insertOne(
      {
        _id: id,
        ...readingOf(catalog),
        updateStock,
        images,
        user: req.user?.id ?? null,
        startedAt: now,
        state: 'running',
        done: 0,
        total: catalog.items.length,
        result: { added, updated: 0, unchanged: 0, restocked: 0, leftOut: catalog.skipped },
        units: { from: 0, to: 0 },
        warnings: [],
        pictures: { done: 0, failed: 0, total: 0 },
      },
      sessionOf(req),
    )
    const job = await req.payload.jobs.queue({
      task: 'runImport',
      input: { id: String(id) },
      waitUntil: waitUntil?.(),
      req,
    })
    return { id, job: new ObjectId(job.id) }
  })
}
