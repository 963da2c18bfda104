import { expect, test } from 'vitest'
import { newCardCode, readCardCode, showCardCode } from './card-codes'

test('codes differ, use all 32 characters, and read back as they are shown', () => {
  const codes = Array.from({ length: 500 }, newCardCode)
  expect(new Set(codes).size).toBe(500)
  expect(new Set(codes.join('')).size).toBe(32)
  for (const code of codes) {
    expect(showCardCode(code)).toMatch(/^(\w{4}-){3}\w{4}$/)
    expect(readCardCode(showCardCode(code))).toBe(code)
  }
})

test('letters that look like digits are read as those', () => {
  expect(readCardCode(' o0il–1abc ')).toBe('00111ABC')
})
