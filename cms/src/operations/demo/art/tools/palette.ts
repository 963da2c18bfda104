export const INK = '#2B2622'
export const CREAM = '#F7F0E1'
export const CLAY = '#B9573A'
export const ROSE = '#C9506F'
export const MARIGOLD = '#E3A232'
export const LEAF = '#55785A'
export const TEAL = '#2F7C7E'
export const COBALT = '#27467F'
export const PALM = '#DDB97C'
export const WOOD = '#96633C'
export const BRASS = '#CFA24E'
export const SILVER = '#D9DCDF'
export const GLOW = '#FFE6AE'

// Pale cloth looks dirty when shaded towards black.
const PALE_SHADOW = '#7A5E40'

/** The colours of one version of a product: its body, three tones of it and a contrast. */
export interface Colourway {
  base: string
  light: string
  dark: string
  deep: string
  trim: string
}

function channels(colour: string): number[] {
  return [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16))
}

function mix(from: string, to: string, amount: number): string {
  const target = channels(to)
  const mixed = channels(from).map((value, i) => value + ((target[i] ?? 0) - value) * amount)
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`
}

export function darken(colour: string, amount: number): string {
  return mix(colour, '#24130C', amount)
}

export function lighten(colour: string, amount: number): string {
  return mix(colour, '#FFFAF0', amount)
}

export function colourway(base: string): Colourway {
  const isPale = channels(base).reduce((sum, value) => sum + value) > 540
  return {
    base,
    light: lighten(base, 0.22),
    dark: isPale ? mix(base, PALE_SHADOW, 0.2) : darken(base, 0.22),
    deep: isPale ? mix(base, PALE_SHADOW, 0.45) : darken(base, 0.48),
    trim: isPale ? CLAY : CREAM,
  }
}
