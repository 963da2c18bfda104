import { expect, test } from 'vitest'
import { searchTextsIn } from './search-texts'

test('a search text stands in for the other language’s only where the name does too', () => {
  const searchTitle = { es: 'Blusa de manta' }
  const titleOf = (name) => searchTextsIn('en', { name, searchTitle }).searchTitle
  expect(titleOf({ es: 'Blusa' })).toBe('Blusa de manta')
  expect(titleOf({ es: 'Blusa', en: 'Blouse' })).toBe('')
})
