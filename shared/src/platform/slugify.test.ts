import { expect, test } from 'vitest'
import { slugify } from './slugify'

test('accented letters keep their base letter', () => {
  expect(['Púa', 'Pía', ' ¡Año nuevo! ', '22.5'].map(slugify)).toEqual([
    'pua',
    'pia',
    'ano-nuevo',
    '22-5',
  ])
})
