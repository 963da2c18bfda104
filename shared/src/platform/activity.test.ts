import { expect, it } from 'vitest'
import { changesBetween } from './activity'

it('lists what differs by its path, and takes blank, null and missing for the same', () => {
  const before = { name: 'Luz', phone: '', note: 'x', pickup: { enabled: true } }
  const after = { name: 'Luz', phone: null, taxRate: 0, pickup: { enabled: false } }
  expect(changesBetween(before, after)).toEqual([
    { what: 'note', from: 'x', to: null },
    { what: 'pickup.enabled', from: true, to: false },
    { what: 'taxRate', from: null, to: 0 },
  ])
})
