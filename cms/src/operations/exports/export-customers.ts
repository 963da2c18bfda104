import type { Locale } from '@vitrina/shared/i18n/locales'
import { bothTexts } from '@vitrina/shared/i18n/translate'
import { ADDRESS_PARTS } from '@vitrina/shared/people/customer-address'
import type { CustomerRow } from '@vitrina/shared/people/customer-views'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import type { Cell } from '@vitrina/shared/platform/csv'
import { todayIn } from '@vitrina/shared/platform/shop-days'
import type { PayloadRequest } from 'payload'
import { customerQuerySchema, customerRows } from '../../modules/people/customers/show-customers'
import {
  consentOf,
  streamCustomers,
  type StoredAddress,
  type StoredCustomer,
} from '../../modules/people/store/customers'
import { readSettings } from '../../modules/settings/read-settings'
import type { Stored } from '../../platform/database/ids'
import { endpoint } from '../../platform/http/endpoint'
import { languageOf, say } from '../../platform/http/language'
import { readQuery } from '../../platform/http/request-input'
import { csvDownload } from '../../platform/spreadsheets/csv-download'
import { ownAddressHeader, ownHeader } from '../imports/customers/layouts'

const TOTALLED_AT_ONCE = 500

interface Line {
  customer: Stored<StoredCustomer>
  totals?: CustomerRow
  address?: StoredAddress
}

type Column = [header: Record<Locale, string>, cell: (line: Line) => Cell]

/** Moments are in UTC, which a spreadsheet leaves as text and so saves unchanged. */
function columnsIn(locale: Locale): Column[] {
  function ofConsent(
    cell: (consent: NonNullable<ReturnType<typeof consentOf>>) => Cell,
  ): Column[1] {
    return ({ customer }) => {
      const consent = consentOf(customer)
      return consent && cell(consent)
    }
  }
  return [
    [ownHeader('name'), ({ customer }) => customer.name],
    [ownHeader('email'), ({ customer }) => customer.email],
    // Without its plus, a Mexican number needs no guard against formulas.
    [
      ownHeader('phone'),
      ({ customer }) => displayPhone(customer.phone ?? '').replace(/^\+52 /, ''),
    ],
    ...ADDRESS_PARTS.map((part): Column => [
      ownAddressHeader(part),
      ({ address }) => address?.[part],
    ]),
    [ownHeader('notes'), ({ customer }) => customer.notes],
    [
      ownHeader('marketing'),
      ofConsent(({ accepts }) => bothTexts(`import.cell.${accepts ? 'yes' : 'no'}`)[locale]),
    ],
    [ownHeader('marketingAt'), ofConsent(({ at }) => at.toISOString())],
    [
      ownHeader('marketingSource'),
      ofConsent(({ source }) => bothTexts(`customers.source.${source}`)[locale]),
    ],
    [ownHeader('since'), ({ customer }) => customer.createdAt.toISOString()],
    [bothTexts('customers.orders'), ({ totals }) => totals?.orders],
    [bothTexts('customers.spent'), ({ totals }) => totals && { centavos: totals.spent }],
    [ownHeader('id'), ({ customer }) => String(customer._id)],
  ]
}

/** A line for each address. Only a customer's first has their totals, so that a column's sum is right. */
async function linesOf(req: PayloadRequest, customers: Stored<StoredCustomer>[]): Promise<Line[]> {
  const rows = await customerRows(req, customers)
  return customers.flatMap((customer, at) => {
    const [address, ...others] = customer.addresses ?? []
    return [
      { customer, address, totals: rows[at] },
      ...others.map((address) => ({ customer, address })),
    ]
  })
}

async function* rowsOf(req: PayloadRequest, search: string): AsyncGenerator<Cell[]> {
  const locale = languageOf(req)
  const columns = columnsIn(locale)
  const toCells = (line: Line): Cell[] => columns.map(([, cell]) => cell(line))
  yield columns.map(([header]) => header[locale])

  const waiting: Stored<StoredCustomer>[] = []
  for await (const customer of streamCustomers(req.payload, search)) {
    if (waiting.push(customer) < TOTALLED_AT_ONCE) continue
    yield* (await linesOf(req, waiting.splice(0))).map(toCells)
  }
  yield* (await linesOf(req, waiting)).map(toCells)
}

async function exportCustomers(req: PayloadRequest): Promise<Response> {
  const { q } = readQuery(req, customerQuerySchema.pick({ q: true }))
  const { timeZone } = await readSettings(req)
  const name = `${say(req, 'customerExport.file')}-${todayIn(timeZone)}.csv`
  return csvDownload(req, name, rowsOf(req, q))
}

export const customerExportEndpoints = [
  endpoint({
    method: 'get',
    path: '/staff/customer-export',
    access: 'sales',
    handle: exportCustomers,
  }),
]
