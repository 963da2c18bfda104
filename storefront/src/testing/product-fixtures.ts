import type {
  CatalogFilters,
  CategoryView,
  ProductCard,
  ProductList,
  ProductView,
} from '@vitrina/shared/catalog/catalog-views'

const tops: CategoryView = {
  slug: 'tops',
  name: 'Clothing - Tops',
  shortName: 'Tops',
  department: 'clothing',
}
const bags: CategoryView = { slug: 'bags', name: 'Bags', shortName: 'Bags', department: 'bags' }
const sizes = ['S', 'M', 'L'].map((label) => ({ key: label.toLowerCase(), label, swatch: null }))
const colors = [
  { key: 'black', label: 'Black', swatch: '#000000' },
  { key: 'white', label: 'White', swatch: '#ffffff' },
]

function variant(id: string, options: Record<string, string>, available: number, price = 89000) {
  return {
    id,
    options,
    available,
    price,
    inStock: available > 0,
    sku: null,
    gtin: null,
    compareAtPrice: null,
  }
}

function picture(color: string) {
  return { url: `/${color}.webp`, alt: `In ${color}`, width: 800, height: 1000, sources: [], color }
}

export const tote: ProductView = {
  id: 2,
  slug: 'palm-tote',
  name: 'Palm tote',
  category: bags,
  price: 45000,
  compareAtPrice: null,
  priceVaries: false,
  featured: false,
  pickupOnly: false,
  lowStock: 10,
  isNew: false,
  inStock: true,
  rating: null,
  description: null,
  searchTitle: '',
  searchDescription: '',
  pictures: [],
  options: [],
  variants: [variant('tote', {}, 1, 45000)],
  related: [],
}

export const shirt: ProductView = {
  ...tote,
  id: 1,
  slug: 'linen-shirt',
  name: 'Linen shirt',
  category: tops,
  price: 89000,
  priceVaries: true,
  pictures: [picture('black'), picture('white')],
  options: [
    { key: 'size', kind: 'size', name: 'Size', values: sizes },
    { key: 'color', kind: 'color', name: 'Color', values: colors },
  ],
  variants: [
    variant('s-black', { size: 's', color: 'black' }, 0),
    variant('s-white', { size: 's', color: 'white' }, 20),
    variant('m-black', { size: 'm', color: 'black' }, 2),
    variant('l-black', { size: 'l', color: 'black' }, 20, 99000),
  ],
}

export const filters: CatalogFilters = {
  categories: [tops, bags].map((category) => ({ ...category, count: 1 })),
  sizes,
  colors,
  priceCeiling: 100000,
  hasSales: false,
}

export function listOf(items: ProductCard[]): ProductList {
  return { items, total: items.length, page: 1, pages: 1 }
}
