import { MAX_ADDRESSES } from '@vitrina/shared/people/account-views'
import { saysWhere, tidyAddress } from '@vitrina/shared/people/customer-address'
import type { PayloadRequest } from 'payload'
import type { z } from 'zod'
import { newId } from '../../../platform/database/ids'
import { inTransaction } from '../../../platform/database/transaction'
import { invalidField, orNotFound } from '../../../platform/http/refusal'
import { changeCustomer, consentOf, findCustomer, type StoredAddress } from '../store/customers'
import { MAX_NOTES_LENGTH, type customerEditsSchema } from './customer-schemas'

type AddressChanges = Omit<StoredAddress, 'id'>

/** Lines that someone else has added to the notes since they were seen stay, at their end. */
function withLaterLines(notes: string, seen: string, stored: string): string {
  const known = new Set(
    [notes, seen].flatMap((text) => text.split('\n').map((line) => line.trim())),
  )
  const later = stored.split('\n').filter((line) => !known.has(line.trim()))
  return [notes, ...later].filter(Boolean).join('\n')
}

export function editCustomer(
  outer: PayloadRequest,
  id: string,
  { seenNotes, ...data }: z.output<typeof customerEditsSchema>,
): Promise<void> {
  return inTransaction(outer, async (req) => {
    const stored = orNotFound(await findCustomer(req, id)).notes ?? ''
    const isMerged = seenNotes !== undefined && data.notes !== undefined
    const notes = isMerged && withLaterLines(data.notes ?? '', seenNotes, stored)
    if (notes && notes.length > MAX_NOTES_LENGTH) throw invalidField('notes', 'field.tooLong')
    await req.payload.update({
      collection: 'customers',
      id,
      data: notes === false ? data : { ...data, notes },
      req,
    })
  })
}

function checked(given: StoredAddress): StoredAddress {
  const address = tidyAddress(given)
  if (!saysWhere(address)) throw invalidField('street', 'customers.address.blank')
  return { id: given.id, ...address }
}

function changeAddresses(
  outer: PayloadRequest,
  customer: string,
  change: (addresses: StoredAddress[]) => StoredAddress[],
): Promise<void> {
  return inTransaction(outer, async (req) => {
    const { addresses = [] } = orNotFound(await findCustomer(req, customer))
    await changeCustomer(req, customer, { addresses: change(addresses) })
  })
}

export function addAddress(
  req: PayloadRequest,
  customer: string,
  address: AddressChanges,
): Promise<void> {
  return changeAddresses(req, customer, (addresses) => {
    if (addresses.length >= MAX_ADDRESSES) throw invalidField('street', 'customers.address.full')
    return [...addresses, checked({ ...address, id: String(newId()) })]
  })
}

export function editAddress(
  req: PayloadRequest,
  customer: string,
  id: string,
  changes: AddressChanges,
): Promise<void> {
  return changeAddresses(req, customer, (addresses) => {
    const old = orNotFound(addresses.find((address) => address.id === id))
    return addresses.map((address) => (address === old ? checked({ ...old, ...changes }) : address))
  })
}

export function removeAddress(req: PayloadRequest, customer: string, id: string): Promise<void> {
  return changeAddresses(req, customer, (addresses) => addresses.filter((each) => each.id !== id))
}

/** The same answer again keeps its first date and source, which are the proof of it. */
export function recordConsent(
  outer: PayloadRequest,
  customer: string,
  { accepts }: { accepts: boolean },
): Promise<void> {
  return inTransaction(outer, async (req) => {
    if (consentOf(orNotFound(await findCustomer(req, customer)))?.accepts === accepts) return
    await changeCustomer(req, customer, { marketing: { accepts, at: new Date(), source: 'staff' } })
  })
}
