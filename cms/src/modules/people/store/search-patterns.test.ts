import { expect, test } from 'vitest'
import { searchPatterns } from './search-patterns'

test.each([
  ['nunez maria', 'María Núñez', true],
  ['MARÍA', 'maria', true],
  ['maria', 'María'.normalize('NFD'), true],
  ['(55) 1234-5678', '+525512345678', true],
  ['ana+tienda@', 'ana+tienda@example.com', true],
  ["o'brien", 'Sara O’Brien', true],
  ['D’Ávila', "D'Avila", true],
  ['davila', 'D´Ávila', true],
  ["d'avila", 'Dávila', true],
  ["'", 'María', false],
  ['maria lopez', 'María Núñez', false],
  ['.*', 'María', false],
  ['[a\\', 'María', false],
])('searching %j in %j gives %s', (typed, text, found) => {
  expect(searchPatterns(typed).every((source) => new RegExp(source, 'i').test(text))).toBe(found)
})
