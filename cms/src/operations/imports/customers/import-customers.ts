import { createHash } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { logActivity } from '../../../platform/activity/activity-log'
import { byId, newId, toId } from '../../../platform/database/ids'
import { inTransaction } from '../../../platform/database/transaction'
import { Refusal } from '../../../platform/http/refusal'
import { breathe } from '../../../platform/spreadsheets/breathe'
import type { CheckedCustomers } from './check-customers'
import { changesOf, detailsOf, mergePerson, NOBODY } from './merge-person'
import { quietly, type CustomerPlan } from './plan-customers'
import {
  findByIdOrEmail,
  findLastImport,
  saveLastImport,
  writeCustomers,
  type CustomerWrite,
  type LastImport,
  type MarkedCustomer,
} from './store'

/** Each is a transaction, short enough that a buyer among them hardly waits. */
export const BATCH_SIZE = 500

export async function logCounts(
  req: PayloadRequest,
  counts: Record<string, number>,
): Promise<void> {
  const changes = Object.entries(counts).flatMap(([what, to]) => (to > 0 ? { what, to } : []))
  await logActivity(req, { kind: 'customers', subject: '', changes })
}

/** The rows are merged again into the customer as they are now, who may have been edited since the plan. */
function toWrite(
  { id, people, merged }: CustomerPlan,
  current: MarkedCustomer | undefined,
  importId: string,
): CustomerWrite | null {
  const now = new Date()
  const mark = { id: importId, at: now, before: null }
  if (!current) {
    const since = people.find((person) => person.since)?.since ?? now
    return { kind: 'add', id: toId(id), details: merged, mark, since }
  }

  const stored = detailsOf(current)
  const merging = { stored, now, warn: quietly }
  const details = people.reduce((all, person) => mergePerson(all, person, merging), stored)
  if (changesOf(stored, details).length === 0) return null
  return { kind: 'change', id: current._id, details, mark: { ...mark, before: stored } }
}

async function writeBatch(
  req: PayloadRequest,
  plans: CustomerPlan[],
  record: LastImport,
): Promise<LastImport> {
  const emails = plans.flatMap(({ merged }) => merged.email ?? [])
  const found = await findByIdOrEmail(
    req,
    plans.map(({ id }) => id),
    emails,
  )
  const withId = byId(found)
  const withEmail = new Map(found.map((customer) => [customer.email, customer]))

  const writes: CustomerWrite[] = []
  for (const plan of plans) {
    // Whoever has bought under that email meanwhile is the same person.
    const current = withEmail.get(plan.merged.email ?? '') ?? withId.get(plan.id)
    const wasErased = !current && plan.stored !== NOBODY
    const write = !wasErased && toWrite(plan, current, record.id)
    if (write) writes.push(write)
    await breathe()
  }
  await writeCustomers(req, writes)

  const added = writes.filter(({ kind }) => kind === 'add').length
  const { create, update, skip, leftOut } = record.result
  const result = {
    create: create + added,
    update: update + writes.length - added,
    skip: skip + plans.length - writes.length,
    leftOut,
  }
  return { ...record, result }
}

/** The same file again carries on an import that was cut short, so that one undo takes back both. */
function openRecord(
  last: LastImport | null,
  bytes: Uint8Array,
  file: CheckedCustomers,
): LastImport {
  const digest = createHash('sha256').update(bytes).digest('hex')
  const { plans, leftOut } = file
  if (last?.state === 'unfinished' && last.digest === digest) {
    const skip = Math.max(0, plans.skip.length - last.result.create - last.result.update)
    return { ...last, result: { ...last.result, skip, leftOut } }
  }
  return {
    id: String(newId()),
    startedAt: new Date(),
    state: 'unfinished',
    digest,
    revision: last?.revision ?? 0,
    result: { create: 0, update: 0, skip: plans.skip.length, leftOut },
    undone: { removed: 0, restored: 0, kept: 0 },
  }
}

/** `last` is the record as it was before the file was checked. It sends no email and makes no user. */
export async function importCustomers(
  outer: PayloadRequest,
  bytes: Uint8Array,
  file: CheckedCustomers,
  last: LastImport | null,
): Promise<LastImport> {
  let record = openRecord(last, bytes, file)
  const plans = [...file.plans.update, ...file.plans.create]
  // With nothing to do, the import before it can still be undone.
  if (plans.length === 0) return { ...record, state: 'done' }

  for (let at = 0; at < plans.length; at += BATCH_SIZE) {
    record = await inTransaction(outer, async (req) => {
      // Another server has imported or undone since these plans were made.
      const revision = (await findLastImport(req))?.revision ?? 0
      if (revision !== record.revision) throw new Refusal('edited_meanwhile')

      const next = await writeBatch(req, plans.slice(at, at + BATCH_SIZE), record)
      if (at + BATCH_SIZE < plans.length) return saveLastImport(req, next)
      await logCounts(req, { added: next.result.create, updated: next.result.update })
      return saveLastImport(req, { ...next, state: 'done' })
    })
  }
  return record
}
