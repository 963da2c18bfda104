import { inEachField, VARIANT_FIELDS } from '@vitrina/shared/catalog/variant-fields'
import { describe, expect, test } from 'vitest'
import { mergeDrafts } from './merge-drafts'
import { changesOf } from './product-changes'
import { draftOf } from './product-draft'
import { withoutValue, withValue } from './variant-grid'

const size = { id: 'size', values: [{ id: 's' }, { id: 'm' }] }
const values = inEachField(({ kind }) => (kind === 'text' ? '0012' : 100))
const saved = {
  ...{ name: {}, description: {}, images: [], options: ['size'], visible: true, featured: false },
  variants: [{ id: 's', optionValues: ['s'], stock: 1, ...values }],
}
const base = draftOf(saved)
const typed = (change) => ({ ...base, variants: [{ ...base.variants[0], ...change }] })
const sent = (draft) => JSON.parse(JSON.stringify(changesOf(draft, saved))).variants

describe.each(VARIANT_FIELDS)('$name', ({ name, kind, isRequired, isCopied }) => {
  test('is sent alone when it is changed or cleared', () => {
    const value = { text: '007', money: 700, whole: 7 }[kind]
    expect(sent(typed({ [name]: ' 007 ' }))).toEqual([{ id: 's', [name]: value }])
    expect(sent(typed({ [name]: '' }))).toEqual([{ id: 's', [name]: isRequired ? 0 : null }])
  })

  test('stays as I typed it in a merge, and the rest becomes theirs', () => {
    const theirs = inEachField(() => '9')
    const { variants } = mergeDrafts({ base, mine: typed({ [name]: '7' }), theirs: typed(theirs) })
    expect(variants).toMatchObject([{ ...theirs, [name]: '7' }])
  })

  test('goes to a new size if it is copied, and comes back with a size that was taken off', () => {
    const both = withValue(base, size, 'm')
    expect(both.variants[1][name]).toBe(isCopied ? base.variants[0][name] : '')
    const again = withValue(withoutValue(both, size, 's'), size, 's')
    expect(again.variants).toContainEqual(base.variants[0])
  })
})

test('a new colour starts, in each size, with the values of that size', () => {
  const color = { id: 'color', values: [{ id: 'black' }, { id: 'white' }] }
  const small = { price: '500', weight: '200', cost: '250' }
  const medium = { price: '800', weight: '300', cost: '400' }
  const sized = withValue(base, size, 'm')
  sized.variants = [small, medium].map((own, index) => ({ ...sized.variants[index], ...own }))

  expect(withValue(withValue(sized, color, 'black'), color, 'white').variants).toMatchObject([
    { optionValues: ['s', 'black'], ...small },
    { optionValues: ['m', 'black'], ...medium },
    { optionValues: ['s', 'white'], ...small },
    { optionValues: ['m', 'white'], ...medium },
  ])
})
