import { expect, test } from 'vitest'
import { mergeDrafts } from './merge-drafts'
import { BLANK_VARIANT, draftOf } from './product-draft'

const row = (id, fields = {}) => ({
  ...BLANK_VARIANT,
  id,
  optionValues: [id],
  price: '1',
  ...fields,
})
const added = (value, fields = {}) => row(value, { id: undefined, ...fields })
const base = { ...draftOf(undefined), options: ['size'], variants: [row('s'), row('m')] }
const merge = (mine, theirs) =>
  mergeDrafts({ base, mine: { ...base, ...mine }, theirs: { ...base, ...theirs } })

test('what I typed wins, and their other changes and new variants come in', () => {
  const sold = { stock: '3', seen: 3 }
  const merged = merge(
    { name: { es: 'Mía', en: '' }, variants: [row('s', { price: '2' }), row('m')] },
    {
      name: { es: 'Suya', en: 'Theirs' },
      variants: [row('s', { price: '3', ...sold }), row('m', { price: '3' }), row('l')],
    },
  )
  expect(merged.name).toEqual({ es: 'Mía', en: 'Theirs' })
  expect(merged.variants).toEqual([
    row('s', { price: '2', ...sold }),
    row('m', { price: '3' }),
    row('l'),
  ])
})

test('a variant that they removed stays only if I edited it', () => {
  const { variants } = merge(
    { variants: [row('s', { price: '2' }), row('m')] },
    { variants: [row('l')] },
  )
  expect(variants).toEqual([added('s', { price: '2' }), row('l')])
})

test('a variant that both added is kept once, with their stock', () => {
  const stocked = { stock: '4', seen: 4 }
  const { variants } = merge(
    { variants: [added('l', { price: '2' })] },
    { variants: [...base.variants, row('l', stocked)] },
  )
  expect(variants).toEqual([row('l', { price: '2', ...stocked })])
})

test('their variant that lacks my new option is marked for deletion, not lost unseen', () => {
  const variants = ['s', 'm'].map((id) => row(id, { optionValues: [id, 'red'] }))
  const mine = { options: ['size', 'color'], variants }
  expect(merge(mine, { variants: [...base.variants, row('l')] })).toMatchObject({
    ...mine,
    dropped: [row('l')],
  })
})

test('each person’s tags are added and taken off, and one half typed stays', () => {
  const merged = mergeDrafts({
    base: { ...base, tags: ['lino', 'boda', 'playa'] },
    mine: { ...base, tags: ['boda', 'playa', 'mía', 'ambas'], typedTag: 'ver' },
    theirs: { ...base, tags: ['lino', 'playa', 'suya', 'Ambas'] },
  })
  expect(merged).toMatchObject({ tags: ['playa', 'suya', 'Ambas', 'mía'], typedTag: 'ver' })
})
