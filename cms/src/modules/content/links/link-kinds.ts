import { DEPARTMENTS, type Department } from '@vitrina/shared/catalog/catalog-terms'
import { BLOG_PATH } from '@vitrina/shared/content/post-view'
import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import type { CollectionSlug } from 'payload'

/** The records that a link can point at. Each is the name of the link's field that holds its id. */
export const RECORDS = {
  productCollection: 'product-collections',
  category: 'categories',
  product: 'products',
  page: 'pages',
  post: 'posts',
} as const satisfies Record<string, CollectionSlug>
export type RecordKind = keyof typeof RECORDS
export const RECORD_KINDS = Object.keys(RECORDS) as RecordKind[]

export const PLACES = {
  home: { to: '/', name: 'layout.home' },
  catalog: { to: '/products', name: 'layout.products' },
  sale: { to: '/products?onSale=true', name: 'catalog.onSale' },
  collections: { to: '/collections', name: 'layout.collections' },
  blog: { to: BLOG_PATH, name: 'blog.title' },
  about: { to: '/about', name: 'layout.about' },
  contact: { to: '/contact', name: 'layout.contact' },
  account: { to: '/account', name: 'content.account' },
  findOrder: { to: '/orders', name: 'order.find.title' },
} as const satisfies Record<string, { to: string; name: MessageId }>
export type Place = keyof typeof PLACES
export const PLACE_KINDS = Object.keys(PLACES) as Place[]

export const departmentPath = (department: Department): string =>
  `${PLACES.catalog.to}?department=${department}`

export const LINK_KINDS = [...RECORD_KINDS, 'department', 'address', ...PLACE_KINDS] as const
export type LinkKind = (typeof LINK_KINDS)[number]

/** As MongoDB holds it, or as Payload gives it at depth 0. Only the field that `type` names counts. */
export type StoredLink = Partial<Record<RecordKind, unknown>> & {
  type?: LinkKind | null
  department?: Department | null
  address?: string | null
}

export const isRecordKind = (kind: LinkKind): kind is RecordKind => kind in RECORDS

/** The link that leads to an address: one of the shop's own places, where it is one. */
export function linkAt(address: string | null): StoredLink {
  const place = PLACE_KINDS.find((each) => PLACES[each].to === address)
  const department = DEPARTMENTS.find((each) => departmentPath(each) === address)
  if (place) return { type: place }
  return department ? { type: 'department', department } : { type: 'address', address }
}
