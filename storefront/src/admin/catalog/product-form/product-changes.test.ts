import { richTextFromPlain } from '@vitrina/shared/platform/rich-text'
import { expect, test } from 'vitest'
import { changesOf } from './product-changes'
import { draftOf } from './product-draft'
import { withoutValue, withValue } from './variant-grid'

const size = { id: 'size', values: [{ id: 's' }, { id: 'm' }] }
const variant = (id, stock) => ({
  id,
  stock,
  optionValues: [id],
  price: 100,
  compareAtPrice: null,
  sku: null,
})
const saved = {
  name: { es: 'Vela' },
  description: { es: richTextFromPlain('De cera') },
  category: 'home',
  images: [],
  options: ['scent'],
  variants: [variant('copal', 4), variant('vanilla', null)],
  visible: true,
  featured: false,
}
const opened = draftOf(saved)
const sent = (changes) => JSON.parse(JSON.stringify(changesOf({ ...opened, ...changes }, saved)))

test('an untouched form sends nothing', () => {
  expect(sent({})).toEqual({})
})

test('a translation sends neither the other language nor the stock', () => {
  expect(sent({ name: { es: 'Vela', en: 'Candle' } })).toEqual({ name: { en: 'Candle' } })
})

test('a count goes with the stock that was seen', () => {
  const variants = opened.variants.with(0, { ...opened.variants[0], stock: '9' })
  expect(sent({ variants })).toEqual({
    variants: [{ id: 'copal', stock: { count: 9, seen: 4 } }, { id: 'vanilla' }],
  })
})

test('a size taken out and chosen again brings its variants back, other options and all', () => {
  const both = withValue(withValue(opened, size, 's'), size, 'm')
  const { variants } = sent(withValue(withoutValue(both, size, 's'), size, 's'))
  expect(variants).toHaveLength(4)
  expect(variants.filter(({ id }) => id)).toEqual([
    { id: 'copal', optionValues: ['copal', 's'] },
    { id: 'vanilla', optionValues: ['vanilla', 's'] },
  ])
})

test('taking off every value and choosing them again gives each its own variant back', () => {
  const scent = { id: 'scent', values: [{ id: 'copal' }, { id: 'vanilla' }] }
  const bare = withoutValue(withoutValue(opened, scent, 'copal'), scent, 'vanilla')
  const copal = withValue(bare, scent, 'copal')
  expect(sent(copal).variants).toEqual([{ id: 'copal' }])
  expect(sent(withValue(copal, scent, 'vanilla'))).toEqual({})
})
