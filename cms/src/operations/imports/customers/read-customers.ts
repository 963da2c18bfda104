import type { CustomerField } from '@vitrina/shared/operations/customer-import'
import type { FileChoices, FilePreview } from '@vitrina/shared/operations/file-preview'
import {
  collectProblems,
  excerpt,
  WHOLE_FILE,
  type Complain,
  type Problem,
  type ProblemCode,
} from '@vitrina/shared/operations/problems'
import { mexicanState } from '@vitrina/shared/people/customer-address'
import { unguardFormula } from '@vitrina/shared/platform/guard-formula'
import { slugify } from '@vitrina/shared/platform/slugify'
import { stripInvisible } from '@vitrina/shared/platform/strip-invisible'
import { breathe } from '../../../platform/spreadsheets/breathe'
import type { Order } from '../../../platform/spreadsheets/read-date'
import type { Row } from '../../../platform/spreadsheets/rows'
import { catalogKind } from '../reading/catalog-kind'
import { detectFields, hasAnyHeader } from '../reading/table/detect-fields'
import { openTable, type MappedTable } from '../reading/table/open-table'
import { unmetNeeds } from '../reading/table/table-kind'
import { customersKind, type CustomerLayout } from './layouts'
import {
  asAnswer,
  asDigits,
  findDateOrder,
  readDate,
  readEmails,
  readPhones,
  type Cell,
} from './read-cells'
import { readPerson, type Person, type RowReading } from './read-person'

type Table = MappedTable<CustomerField, CustomerLayout>

export interface CustomerFile extends Pick<
  FilePreview<CustomerField>,
  'layout' | 'encoding' | 'columns'
> {
  /** The rows that have no error. */
  people: Person[]
  leftOut: number
  problems: Problem[]
}

const SAMPLED_CELLS = 50
const ORDER_HEADERS = ['Lineitem name', 'Número de orden', 'Order number', 'Order ID']
const PRODUCT_HEADERS = ['SKU', 'Variant SKU', 'Handle', 'Existencias', 'Stock']
const LIKE_CONSENT =
  /market|promo|newsletter|boletin|publicidad|consent|su[bs]+cri|opt-?(in|out)|acept|accept|autoriz|permiso|(^|-)baja|no-(enviar|contactar|molestar)|do-not|mailchimp/
const SUBSCRIPTION = /^(un|not? |de)?su[bs]+cri(bed|t[oa])$/i
const LIKE_ADDRESS =
  /address|direcc|domicilio|calle|street|colonia|postal|postcode|zip|ciudad|city|municipio|alcaldia|provinc|country|billing|shipping|(^|-)(c-?p|estado|edo|state|pais|ext|int)(-|$)/
const LIKE_CONTACT =
  /mail|correo|phone|telefono|celular|whats|nombre|apellido|name|(^|-)(tel|cel|lada)(-|$)/

function textsIn({ rows }: Table, column: number): string[] {
  return rows.flatMap(({ cells }) => cells[column] || [])
}

function findOtherKind({ header, columns }: Table): ProblemCode | null {
  if (hasAnyHeader(header.cells, ORDER_HEADERS)) return 'ordersFile'
  if (columns.some(({ field }) => /email|phone/i.test(field ?? ''))) return null
  // The currency only ranks the price columns, so any will do.
  const products = catalogKind('MXN')
  const hasProducts = [...products.layouts, products.plainLayout].some(
    (layout) => unmetNeeds(detectFields(header.cells, layout, products), products).length === 0,
  )
  return hasProducts || hasAnyHeader(header.cells, PRODUCT_HEADERS) ? 'productsFile' : null
}

/** With no other part of an address and no state in it, "Estado" is a status such as "Activo". */
function dropStatusColumn(table: Table, chosen: Set<string>): void {
  const [column, ...others] = table.columns.filter(({ field }) => field?.startsWith('address.'))
  if (column?.field !== 'address.state' || others.length > 0 || chosen.has(column.header)) return
  const states = new Set(textsIn(table, table.columns.indexOf(column)))
  if (![...states].some((state) => mexicanState({ state }))) column.field = null
}

function isContact(text: string): boolean {
  return Boolean(readEmails(text) ?? readPhones(text))
}

function suspicionOf(header: string, texts: string[]): ProblemCode | null {
  const slug = slugify(header)
  if (texts.length === 0) return null
  if (LIKE_CONSENT.test(slug)) {
    // Shopify's columns for SMS and WhatsApp are all "no" in most shops.
    const isIdle = /^accepts-/.test(slug) && texts.every((text) => asAnswer(text) === false)
    return isIdle ? null : 'unreadConsent'
  }
  if (texts.some((text) => SUBSCRIPTION.test(text))) return 'unreadConsent'
  const sample = texts.slice(0, SAMPLED_CELLS)
  if (LIKE_CONTACT.test(slug) || sample.some((text) => readEmails(text))) return 'unreadContact'
  if (LIKE_ADDRESS.test(slug)) return 'unreadAddress'
  return !/(^|-)id(-|$)|update|active/.test(slug) && sample.every(isContact)
    ? 'unreadContact'
    : null
}

/** A column that the owner chose to leave out needs no warning. */
async function warnOfUnread(table: Table, chosen: Set<string>, warn: Complain): Promise<void> {
  for (const [index, { header, field }] of table.columns.entries()) {
    if (field || chosen.has(header) || hasAnyHeader([header], table.layout.twins ?? [])) continue
    const code = suspicionOf(header, textsIn(table, index))
    if (code) warn(code, { row: null, column: header })
    await breathe()
  }
}

function rowReader(
  table: Table,
  timeZone: string,
  log: Pick<RowReading, 'complain' | 'warn'>,
): (row: Row) => RowReading {
  const { columns, layout } = table
  const positions = new Map<CustomerField | null, number[]>()
  for (const [index, { field }] of columns.entries()) {
    positions.set(field, [...(positions.get(field) ?? []), index])
  }

  function orderIn(field: CustomerField): Order {
    const [index] = positions.get(field) ?? []
    if (index === undefined || layout.name === 'tiendanube') return 'dayFirst'
    const { order, doubt } = findDateOrder(textsIn(table, index))
    const place = { row: null, column: columns[index]?.header ?? null }
    if (doubt) log.warn('dayFirst', place, { value: excerpt(doubt) })
    return order
  }
  const orders = { marketingAt: orderIn('marketingAt'), since: orderIn('since') }

  /** Shopify puts an apostrophe before digits too, so that a spreadsheet keeps them as text. */
  function textOf(raw: string, field: CustomerField): string {
    const text = unguardFormula(raw).trim()
    if (field === 'notes' || layout.name === 'vitrina') return text
    const bare = /phone|postalCode|Number/i.test(field) ? asDigits(text.replace(/^'/, '')) : text
    return /^(null|undefined)$/i.test(bare) || !stripInvisible(bare).trim() ? '' : bare
  }

  return ({ number: row, cells: texts }) => {
    const cells = (field: CustomerField): Cell[] =>
      (positions.get(field) ?? []).flatMap((index) => {
        const text = texts[index] && textOf(texts[index], field)
        return text ? [{ row, column: columns[index]?.header ?? null, text }] : []
      })
    function date(field: keyof typeof orders): Date | null {
      const [cell] = cells(field)
      const reading = { order: orders[field], timeZone, warn: log.warn }
      return cell ? readDate(cell, reading) : null
    }
    return { ...log, row, layout: layout.name, cells, date }
  }
}

/** A row that was copied to add somebody else still has the id of the first. */
function dropCopiedIds(people: Person[]): void {
  const owners = new Map<string, string>()
  for (const person of people) {
    if (!person.id) continue
    const who = JSON.stringify(
      [person.name, person.emails[0], person.phones[0]].map((cell) => cell?.text),
    )
    if ((owners.get(person.id) ?? who) === who) owners.set(person.id, who)
    else person.id = null
  }
}

function warnOfContacts(people: Person[], warn: Complain): void {
  const count = people.flatMap(({ unreadable }) => unreadable).length
  if (count > 0) warn('keptInNotes', WHOLE_FILE, { count })
  const bare = people.filter(({ id, emails, phones }) => !id && emails.length + phones.length === 0)
  if (bare[0]) warn('withoutContact', WHOLE_FILE, { count: bare.length, row: bare[0].row })
}

/** Everything that a file says of customers, before the shop's own are looked at. */
export async function readCustomers(
  bytes: Uint8Array,
  choices: FileChoices<CustomerField>,
  timeZone: string,
): Promise<CustomerFile> {
  const { problems, badRows, complain, warn } = collectProblems()
  const { table, encoding } = await openTable(bytes, customersKind, choices, complain)
  const unread = { layout: null, encoding, columns: [], people: [], leftOut: 0, problems }
  if (!table) return unread
  const otherKind = findOtherKind(table)
  if (otherKind)
    return { ...unread, problems: [{ ...WHOLE_FILE, level: 'error', code: otherKind }] }

  const { header, columns, rows, layout } = table
  if (header.cells.some(isContact)) warn('headerIsCustomer', WHOLE_FILE, { row: header.number })
  if (!table.isReadable) return { ...unread, columns }
  const chosen = new Set(Object.keys(choices.mapping ?? {}))
  dropStatusColumn(table, chosen)
  await warnOfUnread(table, chosen, warn)

  const readingOf = rowReader(table, timeZone, { complain, warn })
  const people: Person[] = []
  for (const row of rows) {
    const isRule =
      layout.name !== 'vitrina' && !row.cells.some((text) => /[\p{L}\p{N}]/u.test(text))
    const person = isRule || badRows.has(row.number) ? null : readPerson(readingOf(row))
    if (person && !badRows.has(row.number)) people.push(person)
    await breathe()
  }
  const leftOut = rows.filter(({ number }) => badRows.has(number)).length
  if (people.length + leftOut === 0) complain('noCustomers', WHOLE_FILE)
  dropCopiedIds(people)
  warnOfContacts(people, warn)
  return { layout: layout.name, encoding, columns, people, leftOut, problems }
}
