import dmSans from '@fontsource-variable/dm-sans/files/dm-sans-latin-wght-normal.woff2?url'
import figtree from '@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2?url'
import jost from '@fontsource-variable/jost/files/jost-latin-wght-normal.woff2?url'
import nunito from '@fontsource-variable/nunito-sans/files/nunito-sans-latin-wght-normal.woff2?url'
import bricolage from '@fontsource/bricolage-grotesque/files/bricolage-grotesque-latin-600-normal.woff2?url'
import fraunces from '@fontsource/fraunces/files/fraunces-latin-400-normal.woff2?url'
import outfit from '@fontsource/outfit/files/outfit-latin-500-normal.woff2?url'
import playfair from '@fontsource/playfair-display/files/playfair-display-latin-400-normal.woff2?url'
import { SERIF_PAIRS, type FontPair } from '@vitrina/shared/content/brand'

/** `width` is that of a paragraph in it, over the same paragraph's in Arial. */
type Font = { family: string; url: string; weight: string; width: number }

const ANY = '100 900'

export const FONTS: Record<FontPair, { heading: Font; body: Font }> = {
  classic: {
    heading: { family: 'Fraunces', url: fraunces, weight: '400', width: 1.039 },
    body: { family: 'DM Sans', url: dmSans, weight: ANY, width: 1.045 },
  },
  elegant: {
    heading: { family: 'Playfair Display', url: playfair, weight: '400', width: 1.001 },
    body: { family: 'Jost', url: jost, weight: ANY, width: 0.961 },
  },
  modern: {
    heading: { family: 'Outfit', url: outfit, weight: '500', width: 0.986 },
    body: { family: 'Figtree', url: figtree, weight: ANY, width: 1.004 },
  },
  lively: {
    heading: { family: 'Bricolage Grotesque', url: bricolage, weight: '600', width: 1.077 },
    body: { family: 'Nunito Sans', url: nunito, weight: ANY, width: 0.998 },
  },
}

/**
 * The device's own fonts, which are scaled to the same width so that no line moves when ours
 * arrive. Android has Roboto and Noto, and a bare Linux only DejaVu.
 */
const STAND_INS = {
  'sans-serif': [
    { locals: ['Arial', 'Liberation Sans', 'Roboto'], width: 1 },
    { locals: ['DejaVu Sans'], width: 1.142 },
  ],
  serif: [
    { locals: ['Times New Roman', 'Liberation Serif'], width: 0.898 },
    { locals: ['Noto Serif'], width: 1.066 },
    { locals: ['DejaVu Serif'], width: 1.148 },
  ],
}

type Declared = { stack: string; faces: string }

function declare({ family, url, weight, width }: Font, kind: keyof typeof STAND_INS): Declared {
  const standIns = STAND_INS[kind].map((standIn, index) => ({
    name: `"${family} ${index}"`,
    size: ((100 * width) / standIn.width).toFixed(1),
    source: standIn.locals.map((local) => `local("${local}")`).join(),
  }))
  const faces = [
    `font-family:"${family}";font-weight:${weight};font-display:swap;src:url(${url}) format("woff2")`,
    ...standIns.map(
      ({ name, size, source }) => `font-family:${name};size-adjust:${size}%;src:${source}`,
    ),
  ]
  return {
    stack: [`"${family}"`, ...standIns.map(({ name }) => name), kind].join(),
    faces: faces.map((rules) => `@font-face{${rules}}`).join(''),
  }
}

/** For an inline style, so no stylesheet holds up the first paint. A preload would slow the main picture. */
export function declarePair(pair: FontPair): Record<'heading' | 'body', Declared> {
  const { heading, body } = FONTS[pair]
  return {
    heading: declare(heading, SERIF_PAIRS.includes(pair) ? 'serif' : 'sans-serif'),
    body: declare(body, 'sans-serif'),
  }
}
