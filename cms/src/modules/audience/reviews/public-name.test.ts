import { expect, test } from 'vitest'
import { publicName } from './public-name'

test.each([
  ['Ana Prueba López', 'Ana P.'],
  ['  Ana   de la  torre ', 'Ana T.'],
  ['Ana A\u0301lvarez', 'Ana Á.'],
  ['Ana', 'Ana'],
  ['ana@example.com', ''],
  ['5512345678 Ana', 'Ana'],
])('%j is shown as %j', (name, shown) => {
  expect(publicName(name)).toBe(shown)
})
