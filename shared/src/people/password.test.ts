import { expect, it } from 'vitest'
import { isAcceptablePassword } from './password'

it('takes text of 10 to 200 characters', () => {
  const passwords = [9, 10, 200, 201].map((length) => 'a'.repeat(length))
  expect(passwords.map(isAcceptablePassword)).toEqual([false, true, true, false])
  expect(isAcceptablePassword(Array(10).fill('a'))).toBe(false)
})
