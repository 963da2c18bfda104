import { expect, it } from 'vitest'
import { inboxOf } from './write-letter'

it.each([
  ['ana.luz+1@example.com', 'ana.luz@example.com'],
  ['a.na+x+y@googlemail.com', 'ana@gmail.com'],
  ['a.na@notgmail.com', 'a.na@notgmail.com'],
])('%s reaches the inbox of %s', (email, inbox) => {
  expect(inboxOf(email)).toBe(inbox)
})
