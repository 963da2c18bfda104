import { oklch, wcagContrast } from 'culori'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { PALETTES, parseColor } from './brand'
import { logoSize } from './logo-size'
import { corrections, deriveShades, onPaper } from './shades'

const TONES = ['accent', 'success', 'warning', 'danger', 'info']
const GROUNDS = [
  'bg',
  'bg-panel',
  'bg-subtle',
  'bg-muted',
  ...TONES.map((tone) => `${tone}-subtle`),
]
const TEXTS = ['fg', 'fg-muted', 'accent-emphasized', ...TONES]

const PAIRS = [
  ...TEXTS.flatMap((text) => GROUNDS.map((ground) => [text, ground, 4.5])),
  ...['bg-inverted', 'accent-emphasized', ...TONES].map((ground) => ['fg-inverted', ground, 4.5]),
  ...GROUNDS.map((ground) => ['border-emphasized', ground, 3]),
  ['footer-fg', 'footer', 4.5],
  ['footer-muted', 'footer', 4.5],
]

function unreadable(colors) {
  const { shades } = deriveShades(colors)
  return PAIRS.filter(([one, other, least]) => !(wcagContrast(shades[one], shades[other]) >= least))
}

const color = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`)
const anyColors = fc.record({ background: color, ink: color, accent: color })

describe('shades', () => {
  test('whatever the owner chooses, all text and outlines meet AA, on a screen and on paper', () => {
    fc.assert(
      fc.property(anyColors, (colors) => {
        expect(unreadable(colors)).toEqual([])
        expect(unreadable(onPaper(colors))).toEqual([])
      }),
      { seed: 17, numRuns: 200 },
    )
  })

  test.each(['#000000', '#ffffff', '#757575', '#767676', '#e4007c', '#ff0000'])(
    'they do when all three are %s',
    (same) => expect(unreadable({ background: same, ink: same, accent: same })).toEqual([]),
  )

  test('the background is never changed, nor an ink that can be read on it', () => {
    fc.assert(
      fc.property(anyColors, (colors) => {
        const { shades } = deriveShades(colors)
        expect(shades.bg).toBe(colors.background)
        expect(shades.fg === colors.ink).toBe(wcagContrast(colors.ink, colors.background) >= 4.5)
      }),
      { seed: 17, numRuns: 100 },
    )
  })

  test.each(Object.entries(PALETTES))('the %s palette needs no correction', (_, colors) => {
    expect(corrections(colors)).toEqual({})
  })

  test('a correction keeps the hue, and goes no further than it must', () => {
    const chosen = { background: '#ffffff', ink: '#222222', accent: '#ff9ecb' }
    const { accent, ink } = corrections(chosen)
    expect(ink).toBeUndefined()
    expect(oklch(accent).h).toBeCloseTo(oklch(chosen.accent).h, -1)
    expect(wcagContrast(accent, chosen.background)).toBeLessThan(6)
  })

  test('a dark shop keeps a dark footer, and prints in black', () => {
    const { isDark, shades } = deriveShades(PALETTES.obsidian)
    expect(isDark).toBe(true)
    expect(wcagContrast(shades.footer, shades.bg)).toBeLessThan(1.5)
    expect(deriveShades(onPaper(PALETTES.obsidian)).shades).toMatchObject({
      bg: '#ffffff',
      fg: '#000000',
    })
  })
})

test.each([
  [' A4472A ', '#a4472a'],
  ['#C33', '#cc3333'],
  ['#12345', null],
  ['red', null],
  ['#fff;}', null],
])('the typed colour %j is %j', (typed, read) => expect(parseColor(typed)).toBe(read))

test.each([
  [[2000, 100], { width: 200, height: 10 }],
  [[800, 200], { width: 142, height: 36 }],
  [[512, 512], { width: 56, height: 56 }],
])('a logo of %j fits the header', ([width, height], shown) => {
  expect(logoSize({ width, height })).toEqual(shown)
})
