import { expect, test } from 'vitest'
import { changedStructure } from './changed-structure'

const link = { name: 'link', type: 'text' }
const fields = [
  { name: 'social', type: 'group', flattenedFields: [link] },
  { name: 'cards', type: 'array', flattenedFields: [link] },
]
const fromGraphql = (values) => Object.assign(Object.create(null), values)

test('a change is seen inside GraphQL’s objects, which have no prototype', () => {
  const before = { social: {}, cards: [{ id: 'a' }] }
  const after = {
    social: fromGraphql({ link: '/new' }),
    cards: [fromGraphql({ id: 'a', link: '/new' })],
  }
  expect(changedStructure(fields, before, after)).toEqual(['social.link', 'cards.0.link'])
})
