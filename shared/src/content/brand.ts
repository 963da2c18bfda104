import type { Picture } from '../platform/picture'

export const BRAND_COLORS = ['background', 'ink', 'accent'] as const
export type BrandColor = (typeof BRAND_COLORS)[number]

/** Each as `#rrggbb`. */
export type BrandColors = Record<BrandColor, string>

/** A shop stores the colours and not the name, so retouching a palette changes no shop. */
export const PALETTES = {
  clay: { background: '#faf7f2', ink: '#211c18', accent: '#a4472a' },
  gallery: { background: '#ffffff', ink: '#141414', accent: '#303030' },
  talavera: { background: '#fafbfd', ink: '#14203a', accent: '#1f49a8' },
  agave: { background: '#f4f6ef', ink: '#1c261e', accent: '#3a6546' },
  rose: { background: '#fff8f7', ink: '#2a1620', accent: '#b0175d' },
  obsidian: { background: '#161514', ink: '#f3efe8', accent: '#e0b062' },
  jacaranda: { background: '#191627', ink: '#f1eef9', accent: '#bfa9f5' },
} as const satisfies Record<string, BrandColors>

export const FONT_PAIRS = ['classic', 'elegant', 'modern', 'lively'] as const
export type FontPair = (typeof FONT_PAIRS)[number]

export const SERIF_PAIRS: readonly FontPair[] = ['classic', 'elegant']

export const CORNERS = ['arched', 'soft', 'round', 'square'] as const
export type Corners = (typeof CORNERS)[number]

const GENTLE = { sm: 2, md: 4, lg: 8, xl: 14, pill: 9999 }

/** In pixels. `arch` is the top of a large picture or an emblem. */
export const RADII = {
  arched: { ...GENTLE, arch: 9999 },
  soft: { ...GENTLE, arch: GENTLE.md },
  round: { sm: 8, md: 14, lg: 20, xl: 24, pill: 9999, arch: 14 },
  square: { sm: 0, md: 0, lg: 0, xl: 0, pill: 0, arch: 0 },
} satisfies Record<Corners, Record<string, number>>

export const PICTURE_RATIOS = ['portrait', 'tall', 'square', 'landscape'] as const
export type PictureRatio = (typeof PICTURE_RATIOS)[number]

export const RATIO_SIDES: Record<PictureRatio, [width: number, height: number]> = {
  portrait: [4, 5],
  tall: [2, 3],
  square: [1, 1],
  landscape: [4, 3],
}

export interface Look {
  /** As the owner chose them. `deriveShades` corrects what could not be read. */
  colors: BrandColors
  fonts: FontPair
  corners: Corners
  /** Of products' pictures. */
  ratio: PictureRatio
}

export const DEFAULT_LOOK: Look = {
  colors: PALETTES.clay,
  fonts: 'classic',
  corners: 'arched',
  ratio: 'portrait',
}

export const BRAND_MARKS = ['logo', 'icon'] as const
export type BrandMark = (typeof BRAND_MARKS)[number]

export interface BrandView extends Look, Record<BrandMark, Picture | null> {
  /** Drawn from the brand. Null while it has nothing of the owner's to draw them from. */
  faviconUrl: string | null
  shareUrl: string | null
  /** Changes with anything that a drawing shows. */
  version: string
}

export type DrawingName =
  'icon.png' | 'app-icon.png' | 'maskable-icon.png' | 'logo.png' | 'share.jpg'

export function brandDrawingUrl(name: DrawingName, version: string): string {
  return `/api/shop/brand/${name}?v=${version}`
}

export function isSameColors(one: BrandColors, other: BrandColors): boolean {
  return BRAND_COLORS.every((name) => one[name] === other[name])
}

/** Takes `A4472A`, `#a4472a` or `#c33`, as people copy them. */
export function parseColor(typed: string): string | null {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(typed.trim().toLowerCase())?.[1]
  if (!digits) return null
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`
}
