import { expect, it } from 'vitest'
import { pauseAfter } from './retry-policy'

it('retries soon, then less often, and gives up after five days', () => {
  const pauses = []
  while (pauseAfter(pauses.length + 1) !== null) pauses.push(pauseAfter(pauses.length + 1) ?? 0)

  expect(pauses.slice(0, 3)).toEqual([2000, 4000, 8000])
  expect(Math.max(...pauses)).toBe(15 * 60_000)
  expect(Math.floor(pauses.reduce((total, pause) => total + pause) / 86_400_000)).toBe(5)
})
