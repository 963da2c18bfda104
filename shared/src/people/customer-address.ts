import { compactSlug, slugify } from '../platform/slugify'
import { STATE_CODES, STATE_NAMES, type StateCode } from './states'

/** Named as in an order's address, where it has the part. */
export const ADDRESS_PARTS = [
  'recipient',
  'company',
  'street',
  'exteriorNumber',
  'interiorNumber',
  'line2',
  'neighborhood',
  'postalCode',
  'municipality',
  'state',
  'country',
  'references',
] as const
export type AddressPart = (typeof ADDRESS_PARTS)[number]

export const MAX_PART_LENGTH = 300

/** What the shop has on file. Unlike an order's, it may be foreign or lack any part. */
export type CustomerAddress = Partial<Record<AddressPart, string>>

/** WooCommerce's code, then Shopify's, then what people write. "México" could be city or state. */
const STATE_ALIASES: Record<StateCode, string[]> = {
  AGU: ['AG', 'AGS'],
  BCN: ['BC', 'Baja California Norte'],
  BCS: ['BS'],
  CAM: ['CM', 'CAMP'],
  CHP: ['CS', 'CHIS'],
  CHH: ['CH', 'CHIH'],
  CMX: ['DF', 'CDMX', 'Distrito Federal', 'Mexico City', 'Cd. de México'],
  COA: ['CO', 'COAH', 'Coahuila de Zaragoza'],
  COL: ['CL'],
  DUR: ['DG', 'DGO'],
  MEX: ['MX', 'Edomex', 'Edo. de México', 'Edo. de Méx.', 'State of Mexico'],
  GUA: ['GT', 'GTO'],
  GRO: ['GR'],
  HID: ['HG', 'HGO'],
  JAL: ['JA'],
  MIC: ['MI', 'MICH', 'Michoacán de Ocampo'],
  MOR: ['MO'],
  NAY: ['NA'],
  NLE: ['NL'],
  OAX: ['OA'],
  PUE: ['PU'],
  QUE: ['QT', 'QRO', 'Querétaro de Arteaga'],
  ROO: ['QR', 'Q ROO'],
  SLP: ['SL'],
  SIN: ['SI'],
  SON: ['SO'],
  TAB: ['TB'],
  TAM: ['TM', 'TAMPS'],
  TLA: ['TL', 'TLAX'],
  VER: ['VE', 'Veracruz de Ignacio de la Llave'],
  YUC: ['YU'],
  ZAC: ['ZA'],
}

const STATES = new Map(
  STATE_CODES.flatMap((code) =>
    [code, STATE_NAMES[code], ...STATE_ALIASES[code]].map(
      (name) => [compactSlug(name), code] as const,
    ),
  ),
)

const MEXICO = 'México'

export function isAbroad({ country }: CustomerAddress): boolean {
  return Boolean(country) && !['mx', 'mex', 'mexico'].includes(compactSlug(country))
}

/** Two letters count only beside the country: CO is Colorado too, and BC British Columbia. */
export function mexicanState(address: CustomerAddress): StateCode | undefined {
  const key = compactSlug(address.state)
  const isUnsure = key.length < 3 && key !== 'df' && !address.country
  return isAbroad(address) || isUnsure ? undefined : STATES.get(key)
}

/** Drops blank parts, and spells a Mexican state as the shop does. The rest stays as it came. */
export function tidyAddress(given: Partial<Record<AddressPart, string | null>>): CustomerAddress {
  const address: CustomerAddress = {}
  for (const part of ADDRESS_PARTS) {
    const text = given[part]?.replace(/\s+/g, ' ').trim()
    if (text) address[part] = text
  }
  const state = mexicanState(address)
  if (state) address.state = STATE_NAMES[state]
  if (address.country && !isAbroad(address)) address.country = MEXICO
  // A spreadsheet takes a code for a number: it may mark its thousands, and drops the zero that only
  // the capital's start with.
  if (address.postalCode && !isAbroad(address)) {
    address.postalCode = address.postalCode.replace(/^(\d\d?)[ .,](\d{3})$/, '$1$2')
  }
  if (state === 'CMX' && /^\d{4}$/.test(address.postalCode ?? '')) {
    address.postalCode = `0${address.postalCode}`
  }
  return address
}

/** Platforms give a country and a name even to someone who left no address. */
export function saysWhere(address: CustomerAddress): boolean {
  return ADDRESS_PARTS.some((part) => address[part] && part !== 'country' && part !== 'recipient')
}

/** Whether `fuller` says all that `address` does, whatever the case, accents and punctuation. */
export function includesAddress(fuller: CustomerAddress, address: CustomerAddress): boolean {
  return ADDRESS_PARTS.every(
    (part) =>
      !address[part] ||
      address[part] === fuller[part] ||
      (Boolean(fuller[part]) && slugify(address[part]) === slugify(fuller[part] ?? '')),
  )
}

export function customerAddressLines(address: CustomerAddress): string[] {
  const join = (parts: (string | undefined)[], between: string): string =>
    parts.filter(Boolean).join(between)
  const interior = address.interiorNumber && `Int. ${address.interiorNumber}`
  return [
    join([address.recipient, address.company], ', '),
    join([join([address.street, address.exteriorNumber], ' '), interior], ', '),
    join([address.line2, address.neighborhood], ', '),
    join([join([address.postalCode, address.municipality], ' '), address.state], ', '),
    address.country ?? '',
    address.references ?? '',
  ].filter(Boolean)
}
