import type { Payload, PayloadRequest } from 'payload'
import { isDatabaseAway } from '../../../platform/database/database-errors'
import { toId, type Id, type Stored } from '../../../platform/database/ids'
import { inTransaction } from '../../../platform/database/transaction'
import { orNotFound, Refusal } from '../../../platform/http/refusal'
import type { Task } from '../../../platform/registry/module'
import { logImport } from '../log-import'
import { giveUpPictures, requestOf } from '../run-import'
import {
  changeImport,
  findImport,
  findLastImport,
  type ImportRecord,
  type UndoRecord,
} from '../store'
import { undoNextProducts } from './undo-products'
import { undoNextTerm } from './undo-terms'

export function canUndo(record: Stored<ImportRecord>, last: Stored<ImportRecord> | null): boolean {
  const isWaiting = !record.undo || record.undo.state === 'failed'
  return isWaiting && record.state !== 'running' && record._id.equals(last?._id)
}

/** Pressed again, it leaves the undo that has begun as it is. One that failed goes on. */
export function startUndo(req: PayloadRequest, importId: string): Promise<void> {
  const id = toId(importId)
  return inTransaction(req, async (req) => {
    const record = orNotFound(await findImport(req, id))
    if (record.undo && record.undo.state !== 'failed') return
    if (!canUndo(record, await findLastImport(req))) throw new Refusal('not_last_import')

    await giveUpPictures(req, id)
    const undo: UndoRecord = {
      ...{ done: 0, total: record.journaled ?? 0, removed: 0, restored: 0, kept: 0 },
      ...{ keptProducts: [], units: { from: 0, to: 0 } },
      ...record.undo,
      state: 'running',
      user: req.user?.id ?? null,
    }
    await changeImport(req, id, { undo })
    await req.payload.jobs.queue({ task: 'undoImport', input: { id: importId }, req })
  })
}

async function endUndo(req: PayloadRequest, id: Id, state: UndoRecord['state']): Promise<void> {
  await inTransaction(req, async (req) => {
    const undo = (await findImport(req, id))?.undo
    if (undo?.state !== 'running') return
    await changeImport(req, id, { undo: { ...undo, state } })
    if (state === 'failed') return
    const { removed, restored, units } = undo
    await logImport(req, 'importing.undoActivity', { removed, restored }, units)
  })
}

async function requestFor(payload: Payload, id: Id): Promise<PayloadRequest> {
  const record = await findImport(await requestOf(payload, null), id)
  return requestOf(payload, record?.undo?.user ?? null)
}

/** It is safe to run twice, even at once. */
async function undoImport(payload: Payload, id: Id): Promise<void> {
  const req = await requestFor(payload, id)
  try {
    for (const step of [undoNextProducts, undoNextTerm]) {
      let hasMore = true
      while (hasMore) hasMore = await inTransaction(req, (req) => step(req, id))
    }
  } catch (error) {
    if (isDatabaseAway(error)) throw error
    payload.logger.error({ err: error, msg: 'Undoing an import failed' })
    return endUndo(req, id, 'failed')
  }
  await endUndo(req, id, 'done')
}

export const undoImportTask: Task = {
  slug: 'undoImport',
  handler: async ({ input, req }: { input: { id: string }; req: PayloadRequest }) => {
    await undoImport(req.payload, toId(input.id))
    return { output: {} }
  },
  giveUp: async (payload, input) => {
    const id = toId(String(input.id))
    await endUndo(await requestFor(payload, id), id, 'failed')
  },
}
