import { expect, test } from 'vitest'
import { redact, redactError } from './redact'

test.each([
  ['E11000 index: name_1 dup key: { name: "Ana "La" Ruiz" }', 'Ruiz'],
  ['Cast to Number failed for value "Ana\nRuiz" (type string)', 'Ruiz'],
  ['`Ana Ruiz` is not a valid enum value', 'Ruiz'],
  ["Stripe: No such customer: 'Ana Ruiz'", 'Ruiz'],
  [`Cast failed for value "Ana Ruiz ${'y más '.repeat(500)}"`, 'Ruiz'],
  ['550 <ana.ruiz@example.com>: No such mailbox', 'ruiz'],
  ['Could not reach mongodb://shop:hunter2@db:27017/shop', 'hunter2'],
  ['GET /api/shop/orders/q3Zr-8fKx_1mPa7LwYb2Nc failed', 'q3Zr'],
  ['GET /api/shop/orders/qZrfKxmPaLwYbNcTTuvwXy failed', 'qZrf'],
  ['GET /account/reset?token=abc failed', 'abc'],
  ['No answer from +52 55 1234 5678', '1234'],
])('case %# loses its private part', (text, secret) => {
  expect(redact(text)).toContain('[hidden]')
  expect(redact(text)).not.toContain(secret)
})

test.each([
  'Job sendEmail 6763f1a2b4c5d6e7f8091a2b failed: connect ECONNREFUSED 127.0.0.1:25.',
  "Cannot read properties of undefined (reading 'lines')",
  "ENOSPC: no space left on device, open '/data/media/a.webp'",
  "Order 1042: PayPal's answer was a MongoServerSelectionError",
])('%s stays as it is', (text) => {
  expect(redact(text)).toBe(text)
})

test('an error keeps its kind, code, place and cause, and no value', () => {
  const error = new TypeError('dup key: { to: "Ana\n    at Ruiz" }', { cause: new Error('a@b.mx') })
  const logged = redactError(Object.assign(error, { code: 11000, keyValue: { to: 'Ana' } }))

  expect(logged).toMatchObject({ type: 'TypeError', code: 11000, cause: { message: '[hidden]' } })
  expect(logged.stack).toContain('redact.test.ts')
  expect(JSON.stringify(logged)).not.toMatch(/Ana|Ruiz|a@b/)
})
