import type { ImportChange } from '@vitrina/shared/operations/import-views'
import { excerpt, type Complain, type Place } from '@vitrina/shared/operations/problems'
import { MAX_ADDRESSES } from '@vitrina/shared/people/account-views'
import {
  customerAddressLines,
  includesAddress,
  tidyAddress,
  type CustomerAddress,
} from '@vitrina/shared/people/customer-address'
import type { Consent } from '@vitrina/shared/people/customer-views'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import { fold } from '@vitrina/shared/platform/slugify'
import {
  MAX_NAME_LENGTH,
  MAX_NOTES_LENGTH,
} from '../../../modules/people/customers/customer-schemas'
import {
  consentOf,
  type StoredAddress,
  type StoredCustomer,
} from '../../../modules/people/store/customers'
import { newId } from '../../../platform/database/ids'
import type { Cell } from './read-cells'
import { asNote, type Person } from './read-person'

// An import only adds: it fills blanks, appends and withdraws consent. So a second one finds nothing to do.

/** All that an import may change of a customer. */
export interface Details {
  name: string
  email: string | null
  phone: string | null
  notes: string
  addresses: StoredAddress[]
  marketing: Consent<Date> | null
}

export const NOBODY: Details = {
  name: '',
  email: null,
  phone: null,
  notes: '',
  addresses: [],
  marketing: null,
}

export function detailsOf(customer: StoredCustomer): Details {
  return {
    name: customer.name,
    email: customer.email ?? null,
    phone: customer.phone || null,
    notes: customer.notes ?? '',
    addresses: customer.addresses ?? [],
    marketing: consentOf(customer),
  }
}

/** A name or a line of notes as it is compared. Lists of people often drop the tilde of an ñ. */
export function plainly(text: string): string {
  return fold(text.replace(/[’´]/g, "'")).replace(/\s+/g, ' ').trim()
}

/** A customer needs a name, so someone who gave none goes by their email or phone. */
export function nameOf({ name, emails, phones, unreadable }: Person): string {
  const cell = name ?? emails[0] ?? phones[0] ?? unreadable[0]
  return cell?.text.replace(/\s+/g, ' ').slice(0, MAX_NAME_LENGTH).trim() ?? ''
}

const STAND_IN = /^([^\s@]+@\S+\.\S+|\+\d+)$/

export function addressLine(address: StoredAddress): string {
  return customerAddressLines(tidyAddress(address)).join(', ')
}

const linesOf = (text: string): string[] => text.split('\n').map(plainly)

function addNote(notes: string, note: string, place: Place, warn: Complain): string {
  if (!notes && note.length <= MAX_NOTES_LENGTH) return note
  const known = new Set(['', ...linesOf(notes)])
  let isCut = false
  for (const line of note.split('\n').filter((each) => !known.has(plainly(each)))) {
    const longer = notes ? `${notes}\n${line}` : line
    if (longer.length > MAX_NOTES_LENGTH) isCut = true
    else notes = longer
  }
  if (isCut) warn('notesFull', place, { limit: MAX_NOTES_LENGTH })
  return notes
}

function addAddress(
  addresses: StoredAddress[],
  address: CustomerAddress,
  place: Place,
  warn: Complain,
): StoredAddress[] {
  const known = addresses.map(tidyAddress)
  if (known.some((each) => includesAddress(each, address))) return addresses
  const partial = known.findIndex((each) => includesAddress(address, each))
  if (partial >= 0) {
    return addresses.map((each, at) =>
      at === partial ? { ...address, ...known[at], id: each.id } : each,
    )
  }
  if (addresses.length < MAX_ADDRESSES) return [...addresses, { id: String(newId()), ...address }]
  warn('addressesFull', place, { limit: MAX_ADDRESSES })
  return addresses
}

function mergeConsent(
  recorded: Details['marketing'],
  { marketing: given, row }: Person,
  { stored, now, warn }: Merging,
): Details['marketing'] {
  if (!given || given.accepts === recorded?.accepts) return recorded
  const isStaffsYes = recorded?.source === 'staff' && recorded === stored.marketing
  if (!recorded || (recorded.accepts && !isStaffsYes)) return { ...given, at: given.at ?? now }
  warn(recorded.accepts ? 'keepsYes' : 'keepsNo', { row, column: null })
  return recorded
}

export interface Merging {
  /** As the shop had them before this file. */
  stored: Details
  now: Date
  warn: Complain
}

/** `details` with what one more row says. */
export function mergePerson(details: Details, person: Person, merging: Merging): Details {
  const { stored, warn } = merging
  const place = { row: person.row, column: null }
  const given = nameOf(person)
  const isBetter = person.name && STAND_IN.test(details.name) && !STAND_IN.test(given)
  const name = isBetter || !details.name ? given : details.name
  const email = details.email ?? person.emails[0]?.text ?? null
  const phone = details.phone ?? person.phones[0]?.text ?? null

  // The shop's own value may be a correction of the file's. Any other that has no place is a note.
  const spare: Cell[] = [...person.emails, ...person.phones.slice(1), ...person.unreadable]
  function setAside(cell: Cell, kept: string, isShops: boolean): void {
    if (!isShops) spare.push(cell)
    else if (!linesOf(details.notes).includes(plainly(asNote(cell)))) {
      const [value = '', shown = ''] = [cell.text, kept].map((text) => excerpt(displayPhone(text)))
      warn('keepsValue', cell, { value, stored: shown })
    }
  }
  if (person.name && plainly(person.name.text) !== plainly(name)) {
    setAside(person.name, name, name === stored.name)
  }
  const [firstPhone] = person.phones
  if (firstPhone && phone && firstPhone.text !== phone)
    setAside(firstPhone, phone, phone === stored.phone)

  const notes = [
    ...person.notes,
    ...spare.filter(({ text }) => text !== email && text !== phone).map(asNote),
  ]
  return {
    name,
    email,
    phone,
    notes: notes.reduce((all, note) => addNote(all, note, place, warn), details.notes),
    addresses: person.addresses.reduce(
      (all, address) => addAddress(all, address, place, warn),
      details.addresses,
    ),
    marketing: mergeConsent(details.marketing, person, merging),
  }
}

export function changesOf(before: Details, after: Details): ImportChange[] {
  const texts = (['name', 'email', 'phone', 'notes'] as const).map((field) => ({
    field,
    from: before[field] || null,
    to: after[field] || null,
  }))
  const addresses = after.addresses.flatMap((address, at) => {
    const old = before.addresses[at]
    if (old === address) return []
    return { field: 'address', from: old ? addressLine(old) : null, to: addressLine(address) }
  })
  const [from = null, to = null] = [before, after].map(({ marketing }) => marketing?.accepts)
  return [...texts, ...addresses, { field: 'marketing', from, to }].filter(
    (change) => change.from !== change.to,
  )
}
