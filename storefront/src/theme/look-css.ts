import { RADII, RATIO_SIDES, type BrandColors, type Look } from '@vitrina/shared/content/brand'
import { deriveShades, onPaper } from '@vitrina/shared/content/shades'
import { declarePair, FONTS } from './fonts'

// Only the server and the brand's screen import this, so shoppers download none of it.

function variables(prefix: string, values: Record<string, string | number>, unit = ''): string {
  return Object.entries(values)
    .map(([name, value]) => `--${prefix}-${name}:${value}${unit};`)
    .join('')
}

function colorRules(colors: BrandColors): string {
  const { isDark, shades } = deriveShades(colors)
  return `color-scheme:${isDark ? 'dark' : 'light'};${variables('color', shades)}`
}

function write({ colors, fonts, corners, ratio }: Look): string {
  const { heading, body } = declarePair(fonts)
  const rules = [
    colorRules(colors),
    variables('font', {
      heading: heading.stack,
      body: body.stack,
      'heading-weight': FONTS[fonts].heading.weight,
    }),
    variables('radius', RADII[corners], 'px'),
    variables('ratio', { product: RATIO_SIDES[ratio].join('/') }),
  ]
  const printed = `@media print{:root{${colorRules(onPaper(colors))}}}`
  // Before Safari 17.4, a dialog's backdrop inherits no variable.
  return `${heading.faces}${body.faces}::backdrop,:root{${rules.join('')}}${printed}`
}

let last: { key: string; css: string } | undefined

/** The chosen fonts, and the variables that tokens.ts reads. Every page asks, so the last is kept. */
export function lookCss({ colors, fonts, corners, ratio }: Look): string {
  const look = { colors, fonts, corners, ratio }
  const key = JSON.stringify(look)
  if (last?.key !== key) last = { key, css: write(look) }
  return last.css
}
