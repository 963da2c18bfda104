import { translate } from '@vitrina/shared/i18n/translate'
import { expect, test } from 'vitest'
import { describeBrandChange } from './describe-brand-change'

const t = (id, values) => translate('en', id, values)

test.each([
  ['brand.logo', null, '6581', 'New logo'],
  ['brand.icon', '6581', null, 'Icon removed'],
  ['brand.colors.ink', '#000000', '#111111', 'Colours · Text: #000000 → #111111'],
  ['brand.corners', 'arched', 'square', 'Corners: Arched → Sharp'],
  ['name', 'Luz', 'Sol', undefined],
])('a change of %s is told in words', (what, from, to, told) => {
  expect(describeBrandChange({ what, from, to }, t)).toBe(told)
})
