import { setOverrides, translate } from '@vitrina/shared/i18n/translate'
import fc from 'fast-check'
import { IntlMessageFormat } from 'intl-messageformat'
import { afterEach, expect, test } from 'vitest'
import { checkWording, MAX_WORDING_LENGTH } from './check-wording'
import { usableOverrides } from './follow-wording'

const builtIn = {
  es: '{name}: {count} en <link>tu carrito</link>',
  en: '{name}: {count, plural, one {# item} other {# items}} in <link>your cart</link>',
}
const check = (text, language = 'en') => checkWording(text, builtIn, language)

afterEach(() => setOverrides({ es: {}, en: {} }))

test.each([
  '<link>{count}</link> for {name}',
  "{name}, it's {count, plural, =0 {empty} other {<link>#</link>}} <3",
])('placeholders may move, and a number may gain or lose its plural: %s', (text) => {
  expect(check(text)).toBeNull()
})

test.each([
  ['{name} <link>x</link> {count', 'left open near character 23'],
  ['{name} {count} <link>x', 'A tag is mistyped'],
  ['{name} <link>x</link> {count, plural, one {#}}', '“other” must be among them'],
  ['{nombre} {count} <link>x</link>', 'has no {nombre}. Use {name}, {count}, <link>'],
  ['{name} {count} <link>x</link> <b>y</b>', 'has no <b>'],
  ['{name} {count} {link}', 'has no {link}'],
  ['{name} {count}', '<link> is missing'],
  ["'{name}' {count} <link>x</link>", '{name} is missing'],
  ['{name, date} {count} <link>x</link>', 'cases of {name} changed'],
  ['{name} {count, number, ::currency} <link>x</link>', 'cases of {count} changed'],
  ['{name} {count, plural, uno {#} other {#}} <link>x</link>', 'cases of {count} changed'],
  ['x'.repeat(MAX_WORDING_LENGTH + 1), translate('en', 'field.tooLong')],
])('%.60s is refused with its reason', (text, reason) => {
  expect(check(text)).toContain(reason)
})

test('the reason is in the language asked for', () => {
  expect(check('{name} {count}', 'es')).toContain('Falta <link>')
})

test('whatever is accepted can be shown, with the name in it', () => {
  const piece = fc.constantFrom(
    ...['', ' ', "'", '{', '}', '#', '<', '<br/>', '{count, time}', 'a'],
  )
  const values = { name: 'Ana', count: 2, link: (text) => text.join('') }
  let accepted = 0
  fc.assert(
    fc.property(fc.tuple(piece, piece, piece), ([a, b, c]) => {
      const text = `${a}{name}${b}<link>{count}</link>${c}`
      if (check(text)) return
      accepted++
      expect(String(new IntlMessageFormat(text, 'en').format(values))).toContain('Ana')
    }),
    { seed: 6, numRuns: 300 },
  )
  expect(accepted).toBeGreaterThan(20)
})

test('an override speaks in its own language only, and one that no longer fits is ignored', () => {
  setOverrides(
    usableOverrides([
      { key: 'product.addToCart', text: { en: 'Add to bag' } },
      { key: 'email.contact.subject', text: { en: 'About {topic}' } },
      { key: 'product.gone', text: { en: 'Gone' } },
    ]),
  )
  expect(translate('en', 'product.addToCart')).toBe('Add to bag')
  expect(translate('es', 'product.addToCart')).toBe('Agregar al carrito')
  expect(translate('en', 'email.contact.subject', { subject: 'Hi' })).toBe('New message: Hi')
})
