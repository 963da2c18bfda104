import type { CustomerImport } from '@vitrina/shared/operations/customer-import'
import type { AnyBulkWriteOperation, Collection, Filter, UpdateFilter } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import type { StoredCustomer } from '../../../modules/people/store/customers'
import { collection, sessionOf } from '../../../platform/database/driver'
import { byId, toId, type Id, type Stored } from '../../../platform/database/ids'
import type { Details } from './merge-person'

/** Only the last import is remembered. It holds nothing about any person. */
export interface LastImport extends Omit<CustomerImport, 'startedAt'> {
  startedAt: Date
  /** Of the file, by which an import that was cut short is carried on. */
  digest: string
  /** Every write adds one, so that work planned before it can tell. */
  revision: number
}

/** What undoing needs. It is on the customer's own record, so that erasing them takes it too. */
export interface ImportMark {
  id: string
  /** Their `updatedAt` as the import left it. */
  at: Date
  /** Null for someone whom the import added. */
  before: Details | null
}

export type MarkedCustomer = Stored<StoredCustomer & { lastImport?: ImportMark }>

const LAST = { _id: 'last' }
const KEYS_A_QUERY = 2000

function lastImports(payload: Payload): Collection<LastImport & typeof LAST> {
  return collection(payload, 'customer-imports')
}

function customers(payload: Payload): Collection<MarkedCustomer> {
  return collection(payload, 'customers')
}

export async function createCustomerImportIndexes(payload: Payload): Promise<void> {
  // A transaction can't be the first to use a collection while another does the same.
  await lastImports(payload).createIndex({ id: 1 })
  await customers(payload).createIndex({ 'lastImport.id': 1 }, { sparse: true })
}

export function findLastImport(req: PayloadRequest): Promise<LastImport | null> {
  return lastImports(req.payload).findOne(LAST, { ...sessionOf(req), projection: { _id: 0 } })
}

export async function saveLastImport(req: PayloadRequest, record: LastImport): Promise<LastImport> {
  const saved = { ...record, revision: record.revision + 1 }
  await lastImports(req.payload).replaceOne(LAST, saved, { ...sessionOf(req), upsert: true })
  return saved
}

interface Keys {
  ids: string[]
  emails: string[]
  phones: string[]
}

/** With everyone who has neither an email nor a phone. Oldest first. */
export async function findPossibleMatches(
  payload: Payload,
  { ids, emails, phones }: Keys,
): Promise<Stored<StoredCustomer>[]> {
  const filters: Filter<MarkedCustomer>[] = []
  for (const [field, keys] of Object.entries({
    _id: ids.map(toId),
    email: emails,
    phone: phones,
  })) {
    for (let at = 0; at < keys.length; at += KEYS_A_QUERY) {
      filters.push({ [field]: { $in: keys.slice(at, at + KEYS_A_QUERY) } })
    }
  }
  filters.push({ email: { $exists: false }, phone: { $in: [null, ''] } })

  const found: MarkedCustomer[] = []
  const options = { projection: { lastImport: 0 }, batchSize: KEYS_A_QUERY }
  for (const filter of filters) {
    for await (const customer of customers(payload).find(filter, options)) found.push(customer)
  }
  return [...byId(found)].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, customer]) => customer)
}

export function findByIdOrEmail(
  req: PayloadRequest,
  ids: string[],
  emails: string[],
): Promise<MarkedCustomer[]> {
  const filter = { $or: [{ _id: { $in: ids.map(toId) } }, { email: { $in: emails } }] }
  return customers(req.payload).find(filter, sessionOf(req)).toArray()
}

export function findMarked(
  req: PayloadRequest,
  id: string,
  limit: number,
): Promise<MarkedCustomer[]> {
  return customers(req.payload)
    .find({ 'lastImport.id': id }, { ...sessionOf(req), limit })
    .toArray()
}

/** The ids and emails, among these customers', that have ordered or opened an account since. */
export async function findActiveSince(
  req: PayloadRequest,
  among: MarkedCustomer[],
  since: Date,
): Promise<Set<string>> {
  const distinct = (name: string, field: string, $in: unknown[]): Promise<unknown[]> =>
    collection(req.payload, name).distinct(
      field,
      { [field]: { $in }, createdAt: { $gte: since } },
      sessionOf(req),
    )
  const buyers = await distinct(
    'orders',
    'customer',
    among.map(({ _id }) => _id),
  )
  const accounts = await distinct(
    'users',
    'email',
    among.flatMap(({ email }) => email ?? []),
  )
  return new Set([...buyers, ...accounts].map(String))
}

export type CustomerWrite =
  | { kind: 'add'; id: Id; details: Details; mark: ImportMark; since: Date }
  | { kind: 'change'; id: Id; details: Details; mark: ImportMark | null }
  | { kind: 'remove' | 'unmark'; id: Id }

/** A missing email must be absent, since the unique index skips only those. */
function fieldsOf({
  email,
  marketing,
  ...rest
}: Details): Omit<StoredCustomer, 'createdAt' | 'updatedAt'> {
  return { ...rest, ...(email && { email }), marketing: marketing ?? {} }
}

function updateOf(details: Details, mark: ImportMark | null): UpdateFilter<MarkedCustomer> {
  return {
    $set: {
      ...fieldsOf(details),
      updatedAt: mark?.at ?? new Date(),
      ...(mark && { lastImport: mark }),
    },
    $unset: { ...(!details.email && { email: true }), ...(!mark && { lastImport: true }) },
  }
}

function toOperation(write: CustomerWrite): AnyBulkWriteOperation<MarkedCustomer> {
  const filter = { _id: write.id }
  switch (write.kind) {
    case 'add': {
      const { details, mark, since } = write
      const stamps = { createdAt: since, updatedAt: mark.at, lastImport: mark }
      return { insertOne: { document: { ...filter, ...fieldsOf(details), ...stamps } } }
    }
    case 'change':
      return { updateOne: { filter, update: updateOf(write.details, write.mark) } }
    case 'unmark':
      return { updateOne: { filter, update: { $unset: { lastImport: true } } } }
    case 'remove':
      return { deleteOne: { filter } }
  }
}

export async function writeCustomers(req: PayloadRequest, writes: CustomerWrite[]): Promise<void> {
  if (writes.length === 0) return
  await customers(req.payload).bulkWrite(writes.map(toOperation), sessionOf(req))
}
