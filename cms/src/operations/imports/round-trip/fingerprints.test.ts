import { richTextFromPlain } from '@vitrina/shared/platform/rich-text'
import { expect, it } from 'vitest'
import { productFacts, variantFacts } from './facts'
import { productAsExported, variantAsExported } from './fingerprints'

/** As an export wrote it for this product. Files like it are in people's hands, so it never changes. */
const EXPORTED =
  'v1.tbH2_fcfXvVXmwN5JfMBvtLfvZ9FJc0JIXcPqXaeEpJs6HtA52IyDS0fKldbMnLaHv1b-qm9NKgTag3REqud_a15ibOUkwzWOLun7u4Pk8FaBg4CzrPEEScNBXx6I'

const variant = {
  ...{ id: 'v1', sku: '0091', price: 119_000, compareAtPrice: null, weight: 250, cost: null },
  ...{ barcode: null, stock: 4, exported: EXPORTED },
  optionValues: [{ label: { es: 'Café', en: 'Brown' }, swatch: '#553311' }],
}
const product = {
  id: 'p1',
  handle: 'huarache',
  name: { es: 'Huarache tejido' },
  description: { es: richTextFromPlain('De piel') },
  category: { slug: 'footwear', name: { es: 'Calzado', en: 'Footwear' } },
  ...{ visible: true, featured: false, tags: ['verano'] },
  options: [{ name: { es: 'Color', en: 'Color' } }],
  variants: [variant],
  pictures: [{ source: 'https://example.com/a.jpg' }],
}

const edited = (facts, was) =>
  Object.keys(facts).filter((fact) => facts[fact] !== undefined && !was(fact, facts[fact]))

it('knows every cell of an earlier export that was left alone', () => {
  expect(edited(productFacts(product), productAsExported('p1', product))).toEqual([])
  expect(edited(variantFacts(product, variant), variantAsExported('p1', variant))).toEqual([])
})

it('tells an edit from what a spreadsheet does to spaces and accents', () => {
  const changed = { ...product, name: { es: 'Huarache\u00a0 tejido' }, visible: false }
  expect(edited(productFacts(changed), productAsExported('p1', changed))).toEqual(['visible'])
  const optionValues = [{ ...variant.optionValues[0], label: { es: 'Cafe\u0301', en: 'Brown' } }]
  const facts = variantFacts(product, { ...variant, optionValues, price: 119_001 })
  expect(edited(facts, variantAsExported('p1', variant))).toEqual(['price'])
})

it('says nothing of another product or variant, nor when its cell is damaged', () => {
  expect(productAsExported('p2', product)).toBeUndefined()
  expect(variantAsExported('p1', { ...variant, id: 'v2' })).toBeUndefined()
  expect(variantAsExported('p1', { ...variant, exported: EXPORTED.toUpperCase() })).toBeUndefined()
})
