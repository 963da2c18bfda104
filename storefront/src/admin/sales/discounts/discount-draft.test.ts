import { expect, test } from 'vitest'
import { problemsOf, toChanges, toDraft, toTerms } from './discount-draft'
import { TEMPLATES } from './templates'

const ZONE = 'America/Mexico_City'
const blank = toDraft({}, ZONE)
const fine = { ...blank, hasCode: true, code: 'HOLA', percent: '10' }

test('pesos become centavos, and a day lasts from midnight to midnight in the shop', () => {
  const draft = {
    ...blank,
    hasCode: true,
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
  ['startsAt', { startTime: '18:00' }],
  ['products', { isForAll: false }],
])('a bad %s is named', (field, typed) => {
  expect(Object.keys(problemsOf({ ...fine, ...typed }, ZONE))).toEqual([field])
})

test('hours are the shop’s, and a sale that ends at 21:00 is over at 21:00', () => {
  const days = { startsAt: '2026-11-13', endsAt: '2026-11-16' }
  const draft = { ...blank, ...days, startTime: '18:30', endTime: '21:00' }
  const terms = toTerms(draft, ZONE)
  expect([terms.startsAt, terms.endsAt]).toEqual([
    '2026-11-14T00:30:00.000Z',
    '2026-11-17T02:59:59.999Z',
  ])
  expect(toDraft(terms, ZONE)).toEqual(draft)
})

test('a promotion that becomes a sale sheds what only a cart can honour', () => {
  const before = { ...fine, minimum: '500', firstOrderOnly: true }
  expect(toChanges({ ...before, kind: 'sale' }, before, ZONE)).toEqual({
    ...{ kind: 'sale', name: {} },
    ...{ code: null, minimum: null, firstOrderOnly: false },
  })
})

test.each([
  ['weekend', '2026-12-30', '2027-01-02', '2027-01-03'],
  ['weekend', '2027-01-03', '2027-01-02', '2027-01-03'],
  ['buenFin', '2024-11-18', '2024-11-15', '2024-11-18'],
  ['buenFin', '2026-12-30', '2027-11-12', '2027-11-15'],
])('the template %s on %s runs from %s to %s', (name, today, startsAt, endsAt) => {
  expect(TEMPLATES[name](today)).toMatchObject({ startsAt, endsAt })
})
