import bodyFont from '@fontsource-variable/dm-sans/files/dm-sans-latin-wght-normal.woff2?url'
import headingFont from '@fontsource/fraunces/files/fraunces-latin-400-normal.woff2?url'

const FONTS = [
  { family: 'DM Sans', weight: '100 1000', url: bodyFont },
  { family: 'Fraunces', weight: '400', url: headingFont },
]

export const fontUrls = FONTS.map((font) => font.url)

/** Goes inline in the page, so no stylesheet holds up the first paint. */
export const fontFaces = FONTS.map(
  ({ family, weight, url }) =>
    `@font-face{font-family:"${family}";font-weight:${weight};font-display:swap;src:url(${url}) format("woff2")}`,
).join('')
