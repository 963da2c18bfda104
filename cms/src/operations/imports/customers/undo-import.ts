import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../../platform/database/transaction'
import { Refusal } from '../../../platform/http/refusal'
import { BATCH_SIZE, logCounts } from './import-customers'
import {
  findActiveSince,
  findLastImport,
  findMarked,
  saveLastImport,
  writeCustomers,
  type CustomerWrite,
  type LastImport,
  type MarkedCustomer,
} from './store'

function toUndoing(customer: MarkedCustomer, active: Set<string>): CustomerWrite {
  const { _id: id, email = '', updatedAt, lastImport } = customer
  const isUntouched = lastImport?.at.getTime() === updatedAt.getTime()
  if (!isUntouched || active.has(String(id)) || active.has(email)) return { kind: 'unmark', id }
  if (!lastImport.before) return { kind: 'remove', id }
  return { kind: 'change', id, details: lastImport.before, mark: null }
}

async function undoBatch(req: PayloadRequest, id: string): Promise<LastImport> {
  const record = await findLastImport(req)
  if (record?.id !== id) throw new Refusal('not_last_import')
  if (record.state === 'undone') return record

  const marked = await findMarked(req, id, BATCH_SIZE)
  const active = await findActiveSince(req, marked, record.startedAt)
  const writes = marked.map((customer) => toUndoing(customer, active))
  await writeCustomers(req, writes)

  const count = (kind: CustomerWrite['kind']): number =>
    writes.filter((write) => write.kind === kind).length
  const removed = record.undone.removed + count('remove')
  const restored = record.undone.restored + count('change')
  const undone = { removed, restored, kept: record.undone.kept + count('unmark') }
  const state = marked.length < BATCH_SIZE ? 'undone' : 'undoing'
  if (state === 'undone') await logCounts(req, { removed, restored })
  return saveLastImport(req, { ...record, state, undone })
}

/** Takes back the last import, but for whoever has ordered, signed up or been edited since. Safe to repeat. */
export async function undoImport(outer: PayloadRequest, id: string): Promise<LastImport> {
  for (;;) {
    const record = await inTransaction(outer, (req) => undoBatch(req, id))
    if (record.state === 'undone') return record
  }
}
