import bodyFont from '@fontsource-variable/dm-sans/files/dm-sans-latin-wght-normal.woff2?url'
import headingFont from '@fontsource/fraunces/files/fraunces-latin-400-normal.woff2?url'

const FONTS = [
  { family: 'DM Sans', weight: '100 1000', url: bodyFont },
  { family: 'Fraunces', weight: '400', url: headingFont },
]

/** The device's own fonts, scaled to the same width, so that no line moves when ours arrive. */
const STAND_INS = [
  { family: 'DM Sans', locals: ['Arial', 'Liberation Sans', 'Roboto'], size: '104.5%' },
  { family: 'Fraunces', locals: ['Times New Roman', 'Liberation Serif'], size: '115.5%' },
]

/** Inline, so no stylesheet holds up the first paint. A preload would slow the main picture. */
export const fontFaces = [
  ...FONTS.map(
    ({ family, weight, url }) =>
      `font-family:"${family}";font-weight:${weight};font-display:swap;src:url(${url}) format("woff2")`,
  ),
  ...STAND_INS.map(
    ({ family, locals, size }) =>
      `font-family:"${family} stand-in";size-adjust:${size};src:${locals.map((name) => `local("${name}")`).join()}`,
  ),
]
  .map((rules) => `@font-face{${rules}}`)
  .join('')
