// The generated catalogue, and so the right answer to any question about it.
import { csvLine } from '@vitrina/shared/platform/csv'

const NOUNS = {
  tops: 'Blusa',
  outerwear: 'Chamarra',
  bottoms: 'Falda',
  footwear: 'Sandalia',
  hats: 'Sombrero',
  jewelry: 'Pulsera',
  bags: 'Bolsa',
  lighting: 'Lámpara',
}
export const CATEGORIES = Object.keys(NOUNS)

// No word starts with another, or is in a category's name, so a search has one right total.
export const WORDS = [
  'algodón lino seda lana manta cobre plata palma barro ónix ante yute bambú nogal cedro mimbre',
  'colibrí dalia jaguar maguey nopal quetzal venado girasol mariposa águila coyote iguana orquídea tucán ajolote ceiba',
  'Oaxaca Puebla Mérida Taxco Colima Durango Tepic Xalapa Morelia Toluca Uruapan Izamal Mitla Tulum Cholula Comala',
].map((list) => list.split(' '))

export const SIZES = ['S', 'M', 'L']
export const STOCK = 500

export interface Product {
  handle: string
  category: string
  words: string[]
  name: string
  price: number
}

/** The same numbers on every run. */
export function seeded(seed: number): (below: number) => number {
  return (below) => (seed = (seed * 48_271) % 2_147_483_647) % below
}

export function generateProducts(count: number): Product[] {
  const pick = seeded(2026)
  return Array.from({ length: count }, (_, index) => {
    const category = CATEGORIES[index % CATEGORIES.length]
    const words = WORDS.map((list) => list[pick(list.length)])
    const name = `${NOUNS[category]} de ${words.join(' ')} ${100_000 + index}`
    return { handle: `p${index}`, category, words, name, price: 10_000 + pick(2900) * 100 }
  })
}

const HEADER =
  'Handle,Title,Body (HTML),Type,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Qty,Variant Price'

export function shopifyCsv(products: Product[]): string {
  const rows = products.flatMap(({ handle, name, category, price }) =>
    SIZES.map((size, index) => {
      const body = `<p>${name}, pieza de prueba hecha <b>a mano</b>.</p><ul><li>Lavar en frío</li></ul>`
      const product = index === 0 ? [name, body, category, 'Size'] : ['', '', '', '']
      return [handle, ...product, size, `${handle}-${size}`, STOCK, price / 100].map(String)
    }),
  )
  return [HEADER.split(','), ...rows].map(csvLine).join('')
}
