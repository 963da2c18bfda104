import { expect, it } from 'vitest'
import { can, ROLES } from './roles'

it.each([
  ['backOffice', ['admin', 'staff', 'editor', 'translator']],
  ['catalog', ['admin', 'staff']],
  ['sales', ['admin', 'staff']],
  ['media', ['admin', 'staff', 'editor']],
  ['content', ['admin', 'editor']],
  ['wording', ['admin', 'editor', 'translator']],
  ['refunds', ['admin']],
  ['discounts', ['admin']],
  ['settings', ['admin']],
  ['team', ['admin']],
] as const)('%s is for %j only', (permission, roles) => {
  expect(ROLES.filter((role) => can({ role }, permission))).toEqual(roles)
})

it.each([null, undefined, {}, { role: null }])('%j, who has no role, is kept out', (person) => {
  expect(can(person, 'backOffice')).toBe(false)
})
