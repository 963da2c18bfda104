import bodyFont from '@fontsource-variable/dm-sans/files/dm-sans-latin-wght-normal.woff2?url'
import headingFont from '@fontsource/fraunces/files/fraunces-latin-400-normal.woff2?url'

const FONTS = [
  { family: 'DM Sans', weight: '100 1000', url: bodyFont },
  { family: 'Fraunces', weight: '400', url: headingFont },
]

/**
 * The device's own fonts, scaled to the same width, so that no line moves when ours arrive. Android
 * has Roboto and Noto, and a bare Linux only DejaVu.
 */
const STAND_INS = [
  { family: 'DM Sans', locals: ['Arial', 'Liberation Sans', 'Roboto'], size: '104.5%' },
  { family: 'DM Sans', locals: ['DejaVu Sans'], size: '91.5%' },
  { family: 'Fraunces', locals: ['Times New Roman', 'Liberation Serif'], size: '115.5%' },
  { family: 'Fraunces', locals: ['Noto Serif'], size: '97.5%' },
  { family: 'Fraunces', locals: ['DejaVu Serif'], size: '90.5%' },
].map((standIn, index) => ({ ...standIn, name: `stand-in ${index}` }))

export function withStandIns(family: string): string {
  const standIns = STAND_INS.filter((each) => each.family === family).map(({ name }) => name)
  return [family, ...standIns].map((name) => `"${name}"`).join()
}

/** Inline, so no stylesheet holds up the first paint. A preload would slow the main picture. */
export const fontFaces = [
  ...FONTS.map(
    ({ family, weight, url }) =>
      `font-family:"${family}";font-weight:${weight};font-display:swap;src:url(${url}) format("woff2")`,
  ),
  ...STAND_INS.map(
    ({ name, locals, size }) =>
      `font-family:"${name}";size-adjust:${size};src:${locals.map((local) => `local("${local}")`).join()}`,
  ),
]
  .map((rules) => `@font-face{${rules}}`)
  .join('')
