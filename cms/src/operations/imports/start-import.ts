import { inEachSwitch } from '@vitrina/shared/operations/import-switches'
import type { ImportStatus } from '@vitrina/shared/operations/import-views'
import type { PayloadRequest } from 'payload'
import { newId, type Id } from '../../platform/database/ids'
import { fromNow } from '../../platform/database/lease'
import { takeNewJob } from '../../platform/database/payload-internals'
import { inTransaction } from '../../platform/database/transaction'
import { inBatches, readingOf, type CheckedCatalog, type ImportRequest } from './check-catalog'
import { runImport, type RunOptions } from './run-import'
import { showImport } from './show-import'
import { addBatch, addImport } from './store'

interface StartedImport {
  id: Id
  job: string
}

/** Leaves the products in the database, with a job that any server can run from `waitUntil` on. */
export async function startImport(
  req: PayloadRequest,
  catalog: CheckedCatalog,
  request: ImportRequest,
  waitUntil?: () => Date,
): Promise<StartedImport> {
  const id = newId()
  const now = new Date()
  let position = 0
  for (const batch of inBatches(catalog.items.map(({ outlook: _shown, ...item }) => item))) {
    const waiting = { importId: id, position: position++, createdAt: now }
    await addBatch(req.payload, { ...waiting, items: JSON.stringify(batch) })
  }

  const added = { products: 0, variants: 0, units: 0 }
  return inTransaction(req, async (req) => {
    await addImport(req, {
      _id: id,
      ...readingOf(catalog),
      ...inEachSwitch((name) => request[name] ?? false),
      remove: request.remove ?? [],
      user: req.user?.id ?? null,
      startedAt: now,
      state: 'running',
      done: 0,
      total: catalog.items.length,
      result: { added, updated: 0, unchanged: 0, restocked: 0, leftOut: catalog.skipped },
      units: { from: 0, to: 0 },
      warnings: [],
      pictures: { done: 0, failed: 0, total: 0 },
    })
    const job = await req.payload.jobs.queue({
      task: 'runImport',
      input: { id: String(id) },
      waitUntil: waitUntil?.(),
      req,
    })
    return { id, job: job.id }
  })
}

const HEAD_START_MS = 30_000

interface Options extends Pick<RunOptions, 'fetchPicture'> {
  onStatus: (status: ImportStatus) => void
}

/** Runs an import in this process, holding its job: if the process dies, a server carries on. */
export async function importHere(
  req: PayloadRequest,
  catalog: CheckedCatalog,
  request: ImportRequest,
  { onStatus, fetchPicture }: Options,
): Promise<ImportStatus> {
  const { id, job } = await startImport(req, catalog, request, () => fromNow(HEAD_START_MS))
  const onProgress = async (): Promise<void> => onStatus(await showImport(req, String(id)))
  const run = (): Promise<void> => runImport(req.payload, id, { onProgress, fetchPicture })
  const lease = await takeNewJob(req.payload, job)
  // Without the job, this process helps the server that has it.
  await (lease ? lease.during(run) : run())
  await lease?.remove()
  return showImport(req, String(id))
}
