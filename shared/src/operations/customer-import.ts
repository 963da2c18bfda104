import { ADDRESS_PARTS } from '../people/customer-address'
import type { FilePreview, ReviewedItem, ReviewedTotals } from './file-preview'

export const PERSON_FIELDS = [
  'name',
  'firstName',
  'lastName',
  'email',
  'otherEmail',
  'phone',
  'otherPhone',
  'notes',
  'extra',
  'marketing',
  'marketingAt',
  'marketingSource',
  'since',
  'id',
] as const
export type PersonField = (typeof PERSON_FIELDS)[number]

/** A row may hold two addresses, as WooCommerce's do. */
export const ADDRESS_GROUPS = ['address', 'shipping'] as const
export type AddressGroup = (typeof ADDRESS_GROUPS)[number]

/** A recipient's name may come in two columns. */
export const ADDRESS_COLUMNS = [...ADDRESS_PARTS, 'firstName', 'lastName'] as const
export type AddressColumn = (typeof ADDRESS_COLUMNS)[number]

export type CustomerField = PersonField | `${AddressGroup}.${AddressColumn}`

export const CUSTOMER_FIELDS: CustomerField[] = [
  ...PERSON_FIELDS,
  ...ADDRESS_GROUPS.flatMap((group) => ADDRESS_COLUMNS.map((part) => `${group}.${part}` as const)),
]

/** Each may take several columns, as two surnames do. */
export const REPEATABLE_FIELDS: CustomerField[] = [
  'firstName',
  'lastName',
  'otherEmail',
  'phone',
  'otherPhone',
  'notes',
  'extra',
  ...ADDRESS_GROUPS.flatMap((group) =>
    (['line2', 'municipality', 'references'] as const).map((part) => `${group}.${part}` as const),
  ),
]

/** As the import would leave them. `changes` name `name`, `email`, `phone`, `notes`, `marketing` or `address`. */
export interface PreviewCustomer extends ReviewedItem {
  email: string | null
  phone: string | null
  /** Each on one line. */
  addresses: string[]
  notes: string
  marketing: boolean | null
}

/** `POST /api/staff/customer-imports/preview`. Changed customers come first, and `limit` shortens `items`. */
export interface CustomerPreview extends FilePreview<CustomerField, PreviewCustomer> {
  /** `leftOut` counts rows, and the others customers. */
  totals: ReviewedTotals & { consenting: number }
}

/** `POST /api/staff/customer-imports`, and `last` in `GET /api/staff/customer-imports/last`. */
export interface CustomerImport {
  id: string
  startedAt: string
  state: 'unfinished' | 'done' | 'undoing' | 'undone'
  result: Pick<ReviewedTotals, 'create' | 'update' | 'skip' | 'leftOut'>
  /** `kept` had ordered, opened an account or been edited since. */
  undone: Record<'removed' | 'restored' | 'kept', number>
}
