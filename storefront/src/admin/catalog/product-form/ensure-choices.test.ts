import { expect, test } from 'vitest'
import { lookalikeValue } from './ensure-choices'

const cup = { id: 'cup', key: 'cup', name: 'Cup', values: [{ id: '1', key: 'a', label: 'A' }] }

test.each([
  ['A+', 'A'],
  [' a ', undefined],
  ['B', undefined],
])('%j would be taken for %s', (en, label) => {
  expect(lookalikeValue(cup, { es: '', en })?.label).toBe(label)
})
