import { expect, test } from 'vitest'
import { mergedCustomer } from './merge-customers'

const person = (fields) => ({ name: 'Ana', createdAt: new Date('2026-05-01'), ...fields })
const answer = (accepts, day) => ({ accepts, at: new Date(`2026-06-0${day}`), source: 'staff' })

test('nothing that the other record says is lost, and nothing is said twice', () => {
  const [home, work] = [
    { id: '1', street: 'Pino' },
    { id: '2', street: 'Olmo' },
  ]
  const kept = person({
    email: 'a@x.mx',
    phone: '+525511111111',
    notes: 'Talla M',
    addresses: [home],
  })
  const other = person({
    ...{ name: 'Anita', email: 'b@x.mx', phone: '+525522222222', notes: 'Talla M' },
    ...{ addresses: [{ ...home, id: '3' }, work], createdAt: new Date('2026-01-01') },
  })
  expect(mergedCustomer(kept, other)).toMatchObject({
    ...{ email: 'a@x.mx', phone: '+525511111111', formerEmails: ['b@x.mx'] },
    notes: 'Talla M\nAnita · +52 55 2222 2222 · b@x.mx',
    addresses: [{ street: 'Pino' }, { street: 'Olmo' }],
    createdAt: other.createdAt,
  })
})

test('a yes to marketing never moves to another email, and a later no stands', () => {
  const consent = (kept, other) => mergedCustomer(person(kept), person(other)).marketing?.accepts
  const [a, b] = [{ email: 'a@x.mx' }, { email: 'b@x.mx' }]
  expect(consent(a, { ...b, marketing: answer(true, 1) })).toBeUndefined()
  expect(consent({}, { ...b, marketing: answer(true, 1) })).toBe(true)
  expect(consent({ ...a, marketing: answer(true, 1) }, { ...b, marketing: answer(false, 2) })).toBe(
    false,
  )
})
