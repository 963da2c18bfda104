import { expect, test } from 'vitest'
import { productSlug, suggestedSlug } from './product-slug'

test.each([
  ['Suéter de Niña', 'sueter-de-nina'],
  ['Men’s Hat™ (2 pack)', 'mens-hat-2-pack'],
  ['Straße_Ø', 'strasse-o'],
  ['1984', 'producto-1984'],
  ['#007', 'producto-007'],
  ['茶 501', 'producto-501'],
  ['501-2', '501-2'],
  ['茶', ''],
])('%s gives "%s"', (text, slug) => {
  expect(productSlug(text)).toBe(slug)
  expect(productSlug(slug)).toBe(slug)
})

test('any name suggests a slug that leaves room for a number', () => {
  expect(suggestedSlug('🌵')).toBe('producto')
  expect(suggestedSlug(`${'a'.repeat(199)} b`)).toBe('a'.repeat(199))
  expect(suggestedSlug(`${'1'.repeat(220)}a`)).toMatch(/^producto-1+$/)
})
