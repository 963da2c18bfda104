import { expect, test } from 'vitest'
import { firstProblems } from './show-problems'

test('a thousand errors don’t crowd out a warning about the whole file', () => {
  const error = { column: null, level: 'error', code: 'tooLarge', values: { limit: 1 } }
  const errors = Array.from({ length: 1200 }, (_, index) => ({ ...error, row: index + 2 }))
  const shown = firstProblems([...errors, { ...error, level: 'warning', row: null }], 'en')

  expect(shown).toHaveLength(1000)
  expect([shown[0].row, shown.at(-1).row]).toEqual([2, null])
})
