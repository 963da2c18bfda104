import { expect, it } from 'vitest'
import { escapeMarkup } from './escape-markup'

const TEXT = `<a b="c">d'é &amp;`

it('escapes by name, and takes nothing for already escaped', () => {
  expect(escapeMarkup(TEXT)).toBe(`&lt;a b=&quot;c&quot;&gt;d'é &amp;amp;`)
})

it('escapes by number when asked', () => {
  expect(escapeMarkup(TEXT, { numeric: true })).toBe('&#60;a b=&#34;c&#34;&#62;d&#39;é &#38;amp;')
})
