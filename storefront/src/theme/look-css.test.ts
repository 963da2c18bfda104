import { DEFAULT_LOOK, FONT_PAIRS, PALETTES } from '@vitrina/shared/content/brand'
import { expect, test } from 'vitest'
import { FONTS } from './fonts'
import { lookCss } from './look-css'
import { semanticTokens, tokens } from './tokens'

const found = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))]

test('the look sets each variable that a token reads, and no other', () => {
  const read = found(JSON.stringify([tokens, semanticTokens]), /var\((--[\w-]+)/g)
  expect(found(lookCss(DEFAULT_LOOK), /(--[\w-]+):/g).sort()).toEqual(read.sort())
})

test.each(FONT_PAIRS)('the %s pair declares its own two files alone', (fonts) => {
  const { heading, body } = FONTS[fonts]
  expect(found(lookCss({ ...DEFAULT_LOOK, fonts }), /url\((.*?)\)/g)).toEqual([
    heading.url,
    body.url,
  ])
})

test('a dark look darkens the browser’s controls too, but not a printed page', () => {
  const [screen, print] = lookCss({ ...DEFAULT_LOOK, colors: PALETTES.obsidian }).split('@media')
  expect(screen).toMatch(/color-scheme:dark;.*--color-bg:#161514;/)
  expect(print).toMatch(/color-scheme:light;.*--color-bg:#ffffff;/)
})
