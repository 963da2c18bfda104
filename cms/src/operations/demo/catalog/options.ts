import type { Bilingual } from './demo-product'

export interface DemoValue {
  /** Its part of a SKU. */
  code: string
  label: Bilingual
  swatch?: string
}

export interface DemoOption {
  key: string
  name: Bilingual
  values: DemoValue[]
}

export const COLOURS = {
  black: { code: 'NEG', label: { es: 'Negro', en: 'Black' }, swatch: '#35312F' },
  white: { code: 'BLA', label: { es: 'Blanco', en: 'White' }, swatch: '#FAF6EC' },
  blue: { code: 'AZU', label: { es: 'Azul', en: 'Blue' }, swatch: '#34568B' },
  ecru: { code: 'CRU', label: { es: 'Crudo', en: 'Ecru' }, swatch: '#E9DCC3' },
  terracotta: { code: 'TER', label: { es: 'Terracota', en: 'Terracotta' }, swatch: '#B9573A' },
  olive: { code: 'OLI', label: { es: 'Olivo', en: 'Olive' }, swatch: '#6F7A4E' },
  mustard: { code: 'MOS', label: { es: 'Mostaza', en: 'Mustard' }, swatch: '#D79F3A' },
  pink: { code: 'ROS', label: { es: 'Rosa', en: 'Pink' }, swatch: '#C9506F' },
  wine: { code: 'VIN', label: { es: 'Vino', en: 'Wine' }, swatch: '#7E3140' },
  sky: { code: 'CEL', label: { es: 'Celeste', en: 'Sky' }, swatch: '#A9C4D6' },
  denim: { code: 'MEZ', label: { es: 'Mezclilla', en: 'Denim' }, swatch: '#55769B' },
  tan: { code: 'MIE', label: { es: 'Miel', en: 'Tan' }, swatch: '#B9793F' },
  brown: { code: 'CAF', label: { es: 'Café', en: 'Brown' }, swatch: '#6B432C' },
  natural: { code: 'NAT', label: { es: 'Natural', en: 'Natural' }, swatch: '#DDB97C' },
  jade: { code: 'JAD', label: { es: 'Jade', en: 'Jade' }, swatch: '#2F7268' },
  silver: { code: 'PLA', label: { es: 'Plata', en: 'Silver' }, swatch: '#CDD1D6' },
  gold: { code: 'DOR', label: { es: 'Dorado', en: 'Gold' }, swatch: '#D4A74F' },
  stone: { code: 'CAN', label: { es: 'Cantera', en: 'Stone' }, swatch: '#D3A28E' },
} satisfies Record<string, DemoValue>

export type Colour = keyof typeof COLOURS

/** A colour's place in the list above. Other values have none, and are ordered by their label. */
export function colourOrder(value: DemoValue): number | undefined {
  const index = Object.values<DemoValue>(COLOURS).indexOf(value)
  return index < 0 ? undefined : index + 1
}

export function colourOption(colours: Colour[]): DemoOption {
  return {
    key: 'color',
    name: { es: 'Color', en: 'Color' },
    values: colours.map((colour) => COLOURS[colour]),
  }
}

export const CLOTHING_SIZES: DemoOption = {
  key: 'size',
  name: { es: 'Talla', en: 'Size' },
  values: [
    { code: 'CH', label: { es: 'CH', en: 'S' } },
    { code: 'M', label: { es: 'M', en: 'M' } },
    { code: 'G', label: { es: 'G', en: 'L' } },
    { code: 'XG', label: { es: 'XG', en: 'XL' } },
  ],
}

export const SHOE_SIZES: DemoOption = {
  ...CLOTHING_SIZES,
  values: [23, 24, 25, 26, 27].map((size) => ({
    code: String(size),
    label: { es: `${size} cm`, en: `${size} cm` },
  })),
}

export const SCENTS: DemoOption = {
  key: 'scent',
  name: { es: 'Aroma', en: 'Scent' },
  values: [
    { code: 'COP', label: { es: 'Copal', en: 'Copal' } },
    { code: 'VAI', label: { es: 'Vainilla', en: 'Vanilla' } },
    { code: 'AZA', label: { es: 'Azahar', en: 'Orange blossom' } },
  ],
}

export const PAPERS: DemoOption = {
  key: 'pages',
  name: { es: 'Hojas', en: 'Pages' },
  values: [
    { code: 'LIS', label: { es: 'Lisas', en: 'Plain' } },
    { code: 'RAY', label: { es: 'Rayadas', en: 'Ruled' } },
  ],
}
