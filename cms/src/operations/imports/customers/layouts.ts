import { bothTexts } from '@vitrina/shared/i18n/translate'
import {
  REPEATABLE_FIELDS,
  type AddressColumn,
  type AddressGroup,
  type CustomerField,
} from '@vitrina/shared/operations/customer-import'
import type { LayoutName } from '@vitrina/shared/operations/import-fields'
import { ADDRESS_PARTS, type AddressPart } from '@vitrina/shared/people/customer-address'
import type { TableKind, TableLayout } from '../reading/table/table-kind'

export interface CustomerLayout extends TableLayout<CustomerField> {
  name: Exclude<LayoutName, 'wix'>
  /** Headers that only repeat another column, so that leaving them unread needs no warning. */
  twins?: string[]
}

type Headers = CustomerLayout['headers']

/** Headers are many and short, so each list is one text. */
const list = (text: string): string[] => text.split(', ')

const PERSON_HEADERS = {
  name: list(
    'Nombre completo, Nombre y apellido, Nombre y apellidos, Nombre del cliente, Nombre de la clienta, Nombre cliente, Full name, Customer name, Nombre, Name, Cliente, Clienta, Customer, Client',
  ),
  firstName: list(
    'First name, Given name, Nombre de pila, Nombres, Nombre(s), Primer nombre, Segundo nombre, Middle name',
  ),
  lastName: list(
    'Last name, Surname, Family name, Apellidos, Apellido, Apellido(s), Apellido paterno, Apellido materno, Primer apellido, Segundo apellido',
  ),
  email: list(
    'Email, Correo, Correo electrónico, Email address, Dirección de correo electrónico, Mail, Correo del cliente, Customer email, Email 1, Correo 1',
  ),
  otherEmail: list('Otro correo, Other email, Email 2, Correo 2'),
  phone: list(
    'Celular, Cel, WhatsApp, Móvil, Teléfono celular, Teléfono móvil, Tel. celular, Mobile, Mobile phone, Cell, Cell phone, Teléfono, Tel, Teléfono de contacto, Número de teléfono, Phone, Phone number, Telephone, Teléfono 1, Phone 1',
  ),
  otherPhone: list(
    'Otro teléfono, Other phone, Teléfono 2, Tel 2, Phone 2, Teléfono fijo, Teléfono de casa, Home phone',
  ),
  notes: list('Notas, Nota, Notes, Note, Observaciones, Comentarios, Comments'),
  extra: list('Tags, Etiquetas'),
  marketing: list(
    'Acepta promociones, Acepta marketing, Acepta publicidad, Accepts marketing, Accepts email marketing, Marketing consent, Email marketing, Recibe promociones, Quiere promociones, Marketing, Newsletter, Boletín, Promociones, Suscrito, Suscrita, Subscribed',
  ),
  marketingAt: list(
    'Fecha de su respuesta, Date of their answer, Fecha de consentimiento, Consent date',
  ),
  since: list(
    'Cliente desde, Customer since, Fecha de registro, Fecha de alta, Date registered, Sign up',
  ),
} satisfies Headers

const ADDRESS_HEADERS: Record<AddressColumn, string[]> = {
  recipient: list('Recibe, Destinatario, Recipient'),
  firstName: [],
  lastName: [],
  company: list('Empresa, Company'),
  street: list(
    'Calle, Calle y número, Street, Street address, Dirección, Domicilio, Dirección completa, Address, Address 1, Address line 1, Dirección 1, Dirección línea 1',
  ),
  exteriorNumber: list(
    'Número exterior, Núm. ext., No. ext., No. exterior, Núm. exterior, Exterior number, Número',
  ),
  interiorNumber: list(
    'Número interior, Núm. int., No. int., No. interior, Núm. interior, Interior, Interior number, Depto',
  ),
  line2: list(
    'Segunda línea, Second line, Address 2, Address line 2, Dirección 2, Dirección línea 2, Complemento, Piso',
  ),
  neighborhood: list('Colonia, Col, Barrio, Fraccionamiento, Neighborhood'),
  postalCode: list('Código postal, CP, Postal code, Postcode, Zip, Zip code'),
  municipality: list(
    'Ciudad o municipio, City or municipality, Ciudad, Municipio, Alcaldía, Delegación, Población, Localidad, City, Town, Municipality',
  ),
  state: list(
    'Estado, Edo, Provincia, Provincia o estado, Entidad, State, Province, Región, Province code, State code',
  ),
  country: list('País, País / Región, Country, Country / Region, Country code'),
  references: list('Referencias, Entre calles, Directions'),
}

/** The usual headers of an address, each as `spell` gives it. */
function addressHeaders(group: AddressGroup, spell = (header: string) => [header]): Headers {
  const parts = Object.entries(ADDRESS_HEADERS)
  return Object.fromEntries(parts.map(([part, all]) => [`${group}.${part}`, all.flatMap(spell)]))
}

const billing = (header: string): string[] => [
  `Billing ${header}`,
  `${header} (billing)`,
  `${header} de facturación`,
  `${header} (facturación)`,
]
const shipping = (header: string): string[] => [
  `Shipping ${header}`,
  `${header} (shipping)`,
  `${header} de envío`,
  `${header} (envío)`,
]

const FIRST_NAMES = list('First name, Nombre')
const LAST_NAMES = list('Last name, Apellidos, Apellido')
const PHONES = list('Phone, Teléfono')

const sheetLayout: CustomerLayout = {
  name: 'sheet',
  signs: [],
  headers: {
    ...PERSON_HEADERS,
    ...addressHeaders('address'),
    ...addressHeaders('shipping', shipping),
  },
  // Away from a street, "Número" is the row's or a phone.
  refine: (_headers, fields) => {
    const number = fields.indexOf('address.exteriorNumber')
    const street = fields.indexOf('address.street')
    if (number >= 0 && (street < 0 || (number === 0 && street > 1))) fields[number] = null
  },
}

const shopifyLayout: CustomerLayout = {
  name: 'shopify',
  signs: [
    ['First Name'],
    ['Accepts Email Marketing', 'Tax Exempt', 'Default Address Address1', 'Province Code'],
  ],
  headers: {
    ...PERSON_HEADERS,
    otherPhone: ['Default Address Phone'],
    ...addressHeaders('address', (header) => [`Default Address ${header}`, header]),
  },
  twins: ['Province Code', 'Country Code'],
}

/** Analytics' own download, and the columns that the plugins which export users share. */
const wooCommerceLayout: CustomerLayout = {
  name: 'woocommerce',
  signs: [
    [
      ...list('user_email, user_login, AOV, VMP, Last active, Última actividad, Último activo'),
      ...[...FIRST_NAMES, ...list('Email, Address 1, Dirección 1')].flatMap(billing),
    ],
  ],
  headers: {
    ...PERSON_HEADERS,
    email: ['user_email', ...PERSON_HEADERS.email],
    otherEmail: list('Email, Correo, Correo electrónico').flatMap(billing),
    phone: [...PERSON_HEADERS.phone, ...PHONES.flatMap(billing)],
    otherPhone: PHONES.flatMap(shipping),
    notes: [...PERSON_HEADERS.notes, 'Customer note'],
    since: [...PERSON_HEADERS.since, ...list('user_registered, Registro, Registrarse')],
    ...addressHeaders('address', (header) => [...billing(header), header]),
    ...addressHeaders('shipping', shipping),
    'address.firstName': FIRST_NAMES.flatMap(billing),
    'address.lastName': LAST_NAMES.flatMap(billing),
    'shipping.firstName': FIRST_NAMES.flatMap(shipping),
    'shipping.lastName': LAST_NAMES.flatMap(shipping),
  },
  twins: list('Username, Nombre de usuario, user_login, user_nicename, display_name, nickname'),
}

const tiendanubeLayout: CustomerLayout = {
  name: 'tiendanube',
  signs: [
    ['Nombre completo', 'Nombre y apellido'],
    list('Total consumido, Marketing (actualización), Inscripción para newsletter'),
  ],
  headers: {
    ...PERSON_HEADERS,
    marketingAt: ['Marketing (actualización)'],
    since: ['Fecha', ...PERSON_HEADERS.since],
    ...addressHeaders('address'),
    'address.neighborhood': [...ADDRESS_HEADERS.neighborhood, 'Localidad'],
  },
}

const OWN_PERSON_FIELDS = [
  'name',
  'email',
  'phone',
  'notes',
  'marketing',
  'marketingAt',
  'marketingSource',
  'since',
  'id',
] as const
type OwnPersonField = (typeof OWN_PERSON_FIELDS)[number]

/** As built in: the export must be recognised whatever an editor has reworded. */
export const ownHeader = (field: OwnPersonField): Record<'es' | 'en', string> =>
  bothTexts(`customerImport.field.${field}`)
export const ownAddressHeader = (part: AddressPart): Record<'es' | 'en', string> =>
  bothTexts(`customers.address.${part}`)

const ownLayout: CustomerLayout = {
  name: 'vitrina',
  signs: [[...Object.values(ownHeader('id')), ...Object.values(ownHeader('marketingSource'))]],
  headers: Object.fromEntries([
    ...OWN_PERSON_FIELDS.map((field) => [field, Object.values(ownHeader(field))]),
    ...ADDRESS_PARTS.map((part) => [`address.${part}`, Object.values(ownAddressHeader(part))]),
  ]),
}

export const customersKind: TableKind<CustomerField, CustomerLayout> = {
  layouts: [ownLayout, shopifyLayout, tiendanubeLayout, wooCommerceLayout],
  plainLayout: sheetLayout,
  needs: [
    {
      anyOf: ['name', 'firstName', 'email', 'otherEmail', 'phone', 'address.firstName'],
      problem: 'noPersonColumn',
    },
  ],
  repeatable: REPEATABLE_FIELDS,
  problems: {
    unknownLayout: 'noCustomerTable',
    empty: 'noCustomers',
    otherSheet: 'otherCustomerSheet',
  },
}
