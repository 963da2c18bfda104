import type { AddressPart } from '@vitrina/shared/people/customer-address'
import type { Consent } from '@vitrina/shared/people/customer-views'
import type { Page } from '@vitrina/shared/platform/page'
import type { Collection, Document, Filter } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, findPage, sessionOf } from '../../../platform/database/driver'
import {
  isId,
  newId,
  toId,
  type AnyId,
  type Stored,
  type Timestamps,
} from '../../../platform/database/ids'
import type { Paging } from '../../../platform/database/paging'
import { searchPage } from '../../../platform/database/search-page'
import { orNotFound } from '../../../platform/http/refusal'
import { searchPatterns } from './search-patterns'

export type StoredAddress = Partial<Record<AddressPart, string | null>> & { id: string }

export interface StoredCustomer extends Timestamps {
  name: string
  /** Absent, and never null, for someone who gave none: the unique index skips only those. */
  email?: string
  /** Of records that were merged into it. Messages and emails are still filed under them. */
  formerEmails?: string[]
  demo?: boolean
  phone?: string | null
  notes?: string | null
  addresses?: StoredAddress[]
  /** Payload stores an empty group for someone who has none: read it with `consentOf`. */
  marketing?: Partial<Consent<Date>>
}

export function consentOf({ marketing }: Pick<StoredCustomer, 'marketing'>): Consent<Date> | null {
  const { accepts = false, at, source, locale, wording } = marketing ?? {}
  return at && source ? { accepts, at, source, ...(wording && { locale, wording }) } : null
}

function customers(payload: Payload): Collection<StoredCustomer> {
  return collection(payload, 'customers')
}

export async function findCustomer(
  req: PayloadRequest,
  id: string,
): Promise<Stored<StoredCustomer> | null> {
  if (!isId(id)) return null
  return customers(req.payload).findOne({ _id: toId(id) }, sessionOf(req))
}

/** Conditions that all hold when each word is somewhere in a name, an email or a phone. */
export function matchingPerson(text: string, prefix = ''): Filter<Document>[] {
  return searchPatterns(text).map(($regex) => ({
    $or: ['name', 'email', 'phone'].map((field) => ({
      [prefix + field]: { $regex, $options: 'i' },
    })),
  }))
}

/**
 * The id of the buyer's record. Anyone can type any email, so a record that exists is left as it is.
 * Without an email it takes both name and phone to be the same person.
 */
export async function ensureCustomer(
  req: PayloadRequest,
  { email, name, phone }: { email: string | null; name: string; phone?: string | null },
): Promise<string> {
  const now = new Date()
  const withoutEmail = phone ? { phone, name, email: { $exists: false } } : { _id: newId() }
  const customer = await customers(req.payload).findOneAndUpdate(
    email ? { email } : withoutEmail,
    { $setOnInsert: { name, phone, createdAt: now, updatedAt: now } },
    { ...sessionOf(req), upsert: true, returnDocument: 'after' },
  )
  const { _id, name: known } = orNotFound(customer)
  // A subscriber gave only her email, which has stood for her name until now.
  if (known === email && name !== email) await changeCustomer(req, _id, { name, phone })
  return String(_id)
}

export function findCustomerByEmail(
  req: PayloadRequest,
  email: string,
): Promise<Stored<StoredCustomer> | null> {
  return customers(req.payload).findOne({ email }, sessionOf(req))
}

/** Newest first. */
export function searchCustomers(
  payload: Payload,
  text: string,
  paging: Paging,
): Promise<Page<Stored<StoredCustomer>>> {
  const conditions = matchingPerson(text)
  const sort = { _id: -1 } as const
  if (conditions.length === 0) return findPage(customers(payload), {}, sort, paging)
  return searchPage(customers(payload), { filter: { $and: conditions }, sort }, paging)
}

const SUBSCRIBED = { 'marketing.accepts': true, email: { $exists: true } }

/** Those who accept marketing and have an email, the latest to say so first. */
export function pageSubscribers(
  payload: Payload,
  text: string,
  paging: Paging,
): Promise<Page<Stored<StoredCustomer>>> {
  const filter = { $and: [SUBSCRIBED, ...matchingPerson(text)] }
  return findPage(customers(payload), filter, { 'marketing.at': -1, _id: -1 }, paging)
}

export async function* streamSubscribers(payload: Payload): AsyncGenerator<StoredCustomer> {
  yield* customers(payload).find(SUBSCRIBED, { batchSize: 500, sort: { _id: 1 } })
}

/** Oldest first. */
export async function* streamCustomers(
  payload: Payload,
  text: string,
): AsyncGenerator<Stored<StoredCustomer>> {
  const conditions = matchingPerson(text)
  const filter = conditions.length > 0 ? { $and: conditions } : {}
  yield* customers(payload).find(filter, { batchSize: 500, sort: { _id: 1 } })
}

export async function changeCustomer(
  req: PayloadRequest,
  id: AnyId,
  changes: Partial<StoredCustomer>,
): Promise<void> {
  const $set = { ...changes, updatedAt: new Date() }
  await customers(req.payload).updateOne(
    { _id: toId(id) },
    { $set },
    { ...sessionOf(req), ignoreUndefined: true },
  )
}

export async function deleteCustomer(req: PayloadRequest, id: AnyId): Promise<void> {
  await customers(req.payload).deleteOne({ _id: toId(id) }, sessionOf(req))
}
