import { expect, test } from 'vitest'
import { normalizePhone } from './phone'

test.each([
  '55 1234 5678',
  '+52 1 55 1234 5678',
  '044 55 1234 5678',
  '045 (55) 1234-5678',
  '+525512345678',
])('%s is one Mexican number', (typed) => expect(normalizePhone(typed)).toBe('+525512345678'))

test('a foreign number keeps its country', () => {
  expect(normalizePhone('+1 (213) 373-4253')).toBe('+12133734253')
})

test.each(['', '12345', 'call 5512345678'])('"%s" is no phone number', (typed) =>
  expect(normalizePhone(typed)).toBeNull(),
)
