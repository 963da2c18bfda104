import { expect, it } from 'vitest'
import { mayImport } from './import-catalog'

it.each([
  [1, 'warning', false, true],
  [1, 'error', false, false],
  [1, 'error', true, true],
  [0, 'error', true, false],
])(
  '%i products, a problem of level %s and skipErrors %s may be imported: %s',
  (count, level, skipErrors, may) => {
    const catalog = { items: Array(count).fill({}), problems: [{ level }] }
    expect(mayImport(catalog, { skipErrors })).toBe(may)
  },
)
