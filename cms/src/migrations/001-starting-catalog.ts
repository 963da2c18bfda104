import { UNCATEGORIZED, type Department } from '@vitrina/shared/catalog/catalog-terms'
import type { PayloadRequest } from 'payload'
import { ensureOption, ensureOptionValue } from '../modules/catalog/terms/ensure-options'

type Names = [name: string, shortName?: string]

const CATEGORIES: [slug: string, Department, es: Names, en: Names][] = [
  [
    'tops',
    'clothing',
    ['Ropa - Blusas y camisas', 'Blusas y camisas'],
    ['Clothing - Tops & Shirts', 'Tops & Shirts'],
  ],
  [
    'outerwear',
    'clothing',
    ['Ropa - Chamarras y abrigos', 'Chamarras y abrigos'],
    ['Clothing - Jackets & Outerwear', 'Jackets & Outerwear'],
  ],
  [
    'bottoms',
    'clothing',
    ['Ropa - Pantalones y faldas', 'Pantalones y faldas'],
    ['Clothing - Pants & Bottoms', 'Pants & Bottoms'],
  ],
  [
    'underwear',
    'clothing',
    ['Ropa - Interior y bóxers', 'Ropa interior'],
    ['Clothing - Underwear & Boxers', 'Underwear & Boxers'],
  ],
  ['footwear', 'shoes', ['Calzado y zapatos', 'Calzado'], ['Footwear & Shoes', 'Footwear']],
  ['socks', 'clothing', ['Calcetines y medias'], ['Socks & Hosiery']],
  ['accessories', 'accessories', ['Accesorios'], ['Accessories']],
  ['hats', 'accessories', ['Sombreros y gorras'], ['Hats & Headwear']],
  ['jewelry', 'accessories', ['Joyería'], ['Jewelry']],
  ['bags', 'bags', ['Bolsas'], ['Bags']],
  ['home-decor', 'home', ['Decoración'], ['Home Decor']],
  ['lighting', 'home', ['Iluminación y lámparas', 'Iluminación'], ['Lighting & Lamps', 'Lighting']],
  [
    'fountains',
    'home',
    ['Fuentes decorativas', 'Fuentes'],
    ['Water Features & Fountains', 'Water Features'],
  ],
  ['seasonal', 'other', ['De temporada'], ['Seasonal Items']],
  ['gifts', 'other', ['Regalos'], ['Gift Items']],
  ['miscellaneous', 'other', ['Varios'], ['Miscellaneous']],
  [UNCATEGORIZED, 'other', ['Sin categoría'], ['Uncategorized']],
]

const SIZES = [
  { key: 's', label: { es: 'CH', en: 'S' } },
  { key: 'm', label: { es: 'M', en: 'M' } },
  { key: 'l', label: { es: 'G', en: 'L' } },
  { key: 'xl', label: { es: 'XG', en: 'XL' } },
]

const COLORS = [
  { key: 'black', label: { es: 'Negro', en: 'Black' }, swatch: '#26221F' },
  { key: 'white', label: { es: 'Blanco', en: 'White' }, swatch: '#FBF9F4' },
  { key: 'blue', label: { es: 'Azul', en: 'Blue' }, swatch: '#3D5A8A' },
]

export async function addStartingCatalog(req: PayloadRequest): Promise<void> {
  const common = { collection: 'categories', req } as const
  for (const [index, [slug, department, es, en]] of CATEGORIES.entries()) {
    const data = { slug, department, sortOrder: index + 1, name: es[0], shortName: es[1] ?? es[0] }
    const { id } = await req.payload.create({ ...common, locale: 'es', data })
    await req.payload.update({
      ...common,
      id,
      locale: 'en',
      data: { name: en[0], shortName: en[1] ?? en[0] },
    })
  }

  const size = await ensureOption(req, { key: 'size', name: { es: 'Talla', en: 'Size' } })
  for (const value of SIZES) await ensureOptionValue(req, size, value)
  const color = await ensureOption(req, { key: 'color', name: { es: 'Color', en: 'Color' } })
  for (const [index, value] of COLORS.entries())
    await ensureOptionValue(req, color, { ...value, sortOrder: index + 1 })
}
