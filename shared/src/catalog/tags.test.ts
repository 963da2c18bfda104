import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MAX_TAG_LENGTH, MAX_TAGS, tagsSchema, tidyTags } from './tags'

test.each([
  ['splits at commas', ['lino, verano', 'boda'], ['lino', 'verano', 'boda']],
  ['drops blanks', ['', ' , ', '\u200B', '\u0000'], []],
  ['drops what is unseen', ['\u200E hecho \n a\u00A0mano '], ['hecho a mano']],
  ['keeps the first spelling', ['Algodón', 'algodon', 'ALGODO\u0301N'], ['Algodón']],
  ['tells ñ from n', ['moño', 'mono', 'MON\u0303O'], ['moño', 'mono']],
])('tidying %s', (_, typed, stored) => {
  expect(tidyTags(typed)).toEqual(stored)
})

test('tidy tags come back the same from one cell of text', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: 'binary' })), (typed) => {
      const tags = tidyTags(typed)
      expect(tidyTags([tags.join(', ')])).toEqual(tags)
    }),
  )
})

test('the limits count what remains after tidying', () => {
  const most = Array.from({ length: MAX_TAGS }, (_, index) => `t${index}`)
  const fits = (tags: unknown): boolean => tagsSchema.safeParse(tags).success
  expect(fits([...most, 'T0'])).toBe(true)
  expect(fits([most.join()])).toBe(true)
  expect(fits([`${most.join()},more`])).toBe(false)
  expect(fits(['x'.repeat(MAX_TAG_LENGTH + 1)])).toBe(false)
})
