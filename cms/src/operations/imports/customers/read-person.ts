import { bothTexts } from '@vitrina/shared/i18n/translate'
import {
  ADDRESS_GROUPS,
  type AddressGroup,
  type CustomerField,
} from '@vitrina/shared/operations/customer-import'
import { excerpt, type Complain, type Place } from '@vitrina/shared/operations/problems'
import {
  ADDRESS_PARTS,
  isAbroad,
  MAX_PART_LENGTH,
  mexicanState,
  saysWhere,
  tidyAddress,
  type CustomerAddress,
} from '@vitrina/shared/people/customer-address'
import { CONSENT_SOURCES, type ConsentSource } from '@vitrina/shared/people/customer-views'
import { slugify } from '@vitrina/shared/platform/slugify'
import {
  customerIdSchema,
  MAX_NAME_LENGTH,
} from '../../../modules/people/customers/customer-schemas'
import type { CustomerLayout } from './layouts'
import { FORMULA_ERROR } from '../reading/cells/read-cells'
import {
  asAnswer,
  namesCountry,
  readEmails,
  readPhones,
  saysNothing,
  type Cell,
} from './read-cells'

/** What one row says of somebody. */
export interface Person {
  row: number
  /** Only the shop's own export has it. */
  id: string | null
  name: Cell | null
  /** Valid ones, the likeliest first. */
  emails: Cell[]
  phones: Cell[]
  /** What should have been an email or a phone. */
  unreadable: Cell[]
  notes: string[]
  addresses: CustomerAddress[]
  marketing: { accepts: boolean; at: Date | null; source: ConsentSource } | null
  since: Date | null
}

export interface RowReading {
  row: number
  layout: CustomerLayout['name']
  /** Those that are not blank, in the file's order. */
  cells: (field: CustomerField) => Cell[]
  date: (field: 'marketingAt' | 'since') => Date | null
  complain: Complain
  warn: Complain
}

/** Headed by its column's name, which is the same whatever the importer's language. */
export function asNote({ column, text }: Cell): string {
  return `${column}: ${text}`
}

function joined(cells: Cell[], between: string, limit: number, complain: Complain): Cell | null {
  const [first] = cells
  if (!first) return null
  const broken = cells.find(({ text }) => FORMULA_ERROR.test(text))
  if (broken) complain('formulaError', broken, { value: broken.text })
  const text = cells
    .map((cell) => cell.text)
    .join(between)
    .replace(/[\s\p{Cc}]+/gu, ' ')
  if (text.length > limit) complain('customerTextTooLong', first, { limit })
  return { ...first, text }
}

function nameIn(group: AddressGroup, { cells, complain }: RowReading): Cell | null {
  const parts = [...cells(`${group}.firstName`), ...cells(`${group}.lastName`)]
  return joined(parts, ' ', MAX_NAME_LENGTH, complain)
}

/** "Nombre" is the whole name or only the first, which shows by whether it has the surname. */
function readName(reading: RowReading): Cell | null {
  const { cells, complain } = reading
  const [whole] = cells('name')
  const has = ({ text }: Cell): boolean =>
    `-${slugify(whole?.text ?? '')}-`.includes(`-${slugify(text)}-`)
  const parts = [...cells('firstName'), ...cells('lastName')]
  const isWhole = whole && parts.every(has) && (parts.length === 0 || /\s/.test(whole.text))
  const given = isWhole
    ? [whole]
    : [...cells('name'), ...cells('firstName').filter((part) => !has(part)), ...cells('lastName')]
  return (
    joined(given, ' ', MAX_NAME_LENGTH, complain) ??
    nameIn('address', reading) ??
    nameIn('shipping', reading)
  )
}

function readAddress(group: AddressGroup, name: Cell | null, reading: RowReading): CustomerAddress {
  const { cells, complain, warn } = reading
  const given: CustomerAddress = {}
  for (const part of ADDRESS_PARTS) {
    const filled = cells(`${group}.${part}`).filter(
      ({ text }) => reading.layout === 'vitrina' || part === 'state' || !saysNothing(text),
    )
    given[part] = joined(filled, ', ', MAX_PART_LENGTH, complain)?.text
  }
  const recipient = name && nameIn(group, reading)?.text
  if (recipient && slugify(recipient) !== slugify(name.text)) given.recipient ??= recipient

  const address = tidyAddress(given)
  const [code] = cells(`${group}.postalCode`)
  const isMexican = mexicanState(address) || (address.country && !isAbroad(address))
  if (code && isMexican && !/^\d{5}$/.test(address.postalCode ?? '')) {
    warn('oddPostalCode', code, { value: excerpt(code.text) })
  }
  return address
}

type Contact = Pick<Person, 'emails' | 'phones' | 'unreadable'>

function readContact({ cells, warn }: RowReading, livesAbroad: boolean): Contact {
  const contact: Contact = { emails: [], phones: [], unreadable: [] }
  const filled = (...fields: CustomerField[]): Cell[] =>
    fields.flatMap(cells).filter(({ text }) => !saysNothing(text))
  function setAside(cell: Cell, code: 'badEmail' | 'badPhone' | 'phoneAbroad'): void {
    warn(code, cell, { value: excerpt(cell.text) })
    contact.unreadable.push(cell)
  }

  for (const cell of filled('email', 'otherEmail')) {
    const emails = readEmails(cell.text)
    if (emails) contact.emails.push(...emails.map((text) => ({ ...cell, text })))
    else setAside(cell, 'badEmail')
  }
  for (const cell of filled('phone', 'otherPhone')) {
    // "WhatsApp" may head a yes or a no.
    if (/\p{L}/u.test(cell.text) && asAnswer(cell.text) !== undefined) continue
    const phones = readPhones(cell.text)
    if (livesAbroad && !namesCountry(cell.text)) setAside(cell, 'phoneAbroad')
    else if (!phones) setAside(cell, 'badPhone')
    else contact.phones.push(...phones.map((text) => ({ ...cell, text })))
  }
  return contact
}

function readConsent({ cells, date, layout, warn }: RowReading): Person['marketing'] {
  const [cell] = cells('marketing')
  if (!cell) return null
  const accepts = asAnswer(cell.text)
  if (accepts === undefined) {
    warn('unclearConsent', cell, { value: excerpt(cell.text) })
    return null
  }
  const named = cells('marketingSource')[0]?.text ?? ''
  const source =
    CONSENT_SOURCES.find((each) =>
      Object.values(bothTexts(`customers.source.${each}`)).includes(named),
    ) ?? (layout === 'vitrina' ? 'sheet' : layout)
  return { accepts, at: date('marketingAt'), source }
}

/** A phone holds no extension, so the notes do. */
function extensions({ cells }: RowReading): Cell[] {
  return [...cells('phone'), ...cells('otherPhone')].filter(({ text }) =>
    /\d[\s,]*(ext|x|#)/i.test(text),
  )
}

function isTotal(name: Cell | null, { cells, layout }: RowReading): boolean {
  if (layout === 'vitrina' || !/^(gran |grand |sub)?total(es|s)?\b/i.test(name?.text ?? ''))
    return false
  const hasEmail = cells('email').some(({ text }) => readEmails(text))
  return !hasEmail && !cells('phone').some(({ text }) => readPhones(text))
}

/** Null for a row that is nobody, which has been complained of. */
export function readPerson(reading: RowReading): Person | null {
  const { row, cells, complain, warn } = reading
  const place: Place = { row, column: null }
  const name = readName(reading)
  if (isTotal(name, reading)) {
    warn('totalRow', place)
    return null
  }

  const addresses = ADDRESS_GROUPS.map((group) => readAddress(group, name, reading))
  const contact = readContact(reading, isAbroad(addresses.find(({ country }) => country) ?? {}))
  if (!name && Object.values(contact).flat().length === 0) {
    complain('nobody', place)
    return null
  }
  const isTidied = reading.layout !== 'vitrina'
  return {
    row,
    id: customerIdSchema.safeParse(cells('id')[0]?.text).data ?? null,
    name,
    ...contact,
    notes: [
      ...cells('notes').flatMap(({ text }) => (isTidied && saysNothing(text) ? [] : text)),
      ...[...cells('extra'), ...extensions(reading)].map(asNote),
    ],
    addresses: addresses.filter(saysWhere),
    marketing: readConsent(reading),
    since: reading.date('since'),
  }
}
