import type { Drawing } from '../art/tools/drawing'
import type { Wall } from '../art/tools/stage'
import type { Colour, DemoOption } from './options'

export interface Bilingual {
  es: string
  en: string
}

export interface DemoProduct {
  handle: string
  /** Each variant's SKU is this and the codes of its option values. */
  sku: string
  category: string
  name: Bilingual
  /** Paragraphs are separated by an empty line. */
  description: Bilingual
  price: number
  compareAtPrice?: number
  featured?: boolean
  daysOld: number
  drawing: Drawing
  wall: Wall
  /** A choice for the shopper when there are several; otherwise only the picture's colour. */
  colours: [Colour, ...Colour[]]
  option?: DemoOption
  /** Units of each variant in turn, starting over when it runs out. Null is untracked. */
  stock: number[] | null
}
