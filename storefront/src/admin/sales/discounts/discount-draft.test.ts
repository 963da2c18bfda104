import { expect, test } from 'vitest'
import { problemsOf, toChanges, toDraft } from './discount-draft'

const ZONE = 'America/Mexico_City'
const blank = toDraft({}, ZONE)
const fine = { ...blank, code: 'HOLA', percent: '10' }

test('pesos become centavos, and a day lasts from midnight to midnight in the shop', () => {
  const draft = {
    ...blank,
    code: 'FIN',
    kind: 'amount',
    amount: '150.50',
    minimum: '1000.00',
    startsAt: '2026-12-31',
    endsAt: '2026-12-31',
  }
  const changes = toChanges(draft, blank, ZONE)
  expect(changes).toMatchObject({
    amount: 150_50,
    minimum: 1000_00,
    startsAt: '2026-12-31T06:00:00.000Z',
    endsAt: '2027-01-01T05:59:59.999Z',
  })
  expect(toDraft(changes, ZONE)).toEqual(draft)
})

test('an untouched day keeps its hour, and a cleared one is removed', () => {
  const before = toDraft({ startsAt: '2026-12-01T18:00:00Z', endsAt: '2026-12-09T18:00:00Z' }, ZONE)
  const changes = toChanges({ ...before, endsAt: '' }, before, ZONE)
  expect(changes).not.toHaveProperty('startsAt')
  expect(changes.endsAt).toBeNull()
})

test.each([
  ['code', { code: ' ' }],
  ['percent', { percent: '101' }],
  ['amount', { kind: 'amount', amount: '0' }],
  ['minimum', { minimum: '12,50' }],
  ['endsAt', { startsAt: '2026-12-02', endsAt: '2026-12-01' }],
  ['maxUses', { maxUses: '1.5' }],
])('a bad %s is named', (field, typed) => {
  expect(problemsOf({ ...fine, ...typed }).map(([name]) => name)).toEqual([field])
})
