import {
  DEPARTMENTS,
  SORTS,
  type Department,
  type Sort,
} from '@vitrina/shared/catalog/catalog-terms'
import { MAX_QUERY_LENGTH } from '@vitrina/shared/catalog/search-terms'
import { parsePesos } from '@vitrina/shared/platform/pesos'
import { withQuery } from '~/lib/api'

/** Prices are centavos here and in the API, and pesos in the address, where people read them. */
export type CatalogQuery = {
  /** What is searched for. */
  q: string
  category: string | null
  department: Department | null
  featured: boolean
  inStock: boolean
  onSale: boolean
  minPrice: number | null
  maxPrice: number | null
  size: string[]
  color: string[]
  sort: Sort
  page: number
}

/** What the filter panel sets, all switched off. */
export const NO_FILTERS = {
  featured: false,
  inStock: false,
  onSale: false,
  minPrice: null,
  maxPrice: null,
  size: [],
  color: [],
} satisfies Partial<CatalogQuery>

/** Whatever makes no sense is left out, so a mangled link still shows products. */
export function readCatalogQuery(params: URLSearchParams): CatalogQuery {
  const text = (name: string): string => params.get(name) ?? ''
  const list = (name: string): string[] => [...new Set(text(name).split(',').filter(Boolean))]
  return {
    q: text('q').trim().slice(0, MAX_QUERY_LENGTH),
    category: text('category') || null,
    department: DEPARTMENTS.find((each) => each === text('department')) ?? null,
    featured: text('featured') === 'true',
    inStock: text('inStock') === 'true',
    onSale: text('onSale') === 'true',
    minPrice: parsePesos(text('minPrice')) || null,
    maxPrice: parsePesos(text('maxPrice')),
    size: list('size'),
    color: list('color'),
    sort: SORTS.find((each) => each === text('sort')) ?? 'featured',
    page: /^[1-9]\d{0,3}$/.test(text('page')) ? Number(text('page')) : 1,
  }
}

function withCatalogQuery(path: string, query: CatalogQuery): string {
  return withQuery(path, {
    ...query,
    size: query.size.join(','),
    color: query.color.join(','),
    sort: query.sort === 'featured' ? null : query.sort,
    page: query.page === 1 ? null : query.page,
  })
}

export function catalogSearch({ minPrice, maxPrice, ...query }: CatalogQuery): string {
  return withCatalogQuery('', {
    ...query,
    minPrice: minPrice && minPrice / 100,
    maxPrice: maxPrice && maxPrice / 100,
  })
}

export const productListPath = (query: CatalogQuery): string =>
  withCatalogQuery('/api/shop/products', query)

export function countFilters({
  featured,
  inStock,
  onSale,
  minPrice,
  maxPrice,
  size,
  color,
}: CatalogQuery): number {
  return [
    featured,
    inStock,
    onSale,
    minPrice !== null,
    maxPrice !== null,
    ...size,
    ...color,
  ].filter(Boolean).length
}

/** Whether anything but the search itself leaves products out. */
export function isNarrowed(query: CatalogQuery): boolean {
  return catalogSearch({ ...query, q: '', sort: 'featured' }) !== ''
}

export function toggled(keys: string[], key: string): string[] {
  return keys.includes(key) ? keys.filter((each) => each !== key) : [...keys, key]
}
