import { expect, test } from 'vitest'
import { doubtIn } from './doubts'

const order = { currency: 'MXN' }
const open = { state: 'open', amount: 500_00 }
const accepted = { ...open, state: 'paid', reported: 'something_new' }
const doubtOf = (payment, report) =>
  doubtIn(order, payment, { amount: 500_00, currency: 'MXN', ...report })

test('a wrong amount that took no money is no doubt', () => {
  expect(doubtOf(open, { state: 'closed', amount: 1 })).toBeNull()
  expect(doubtOf(open, { state: 'paid', amount: 1 })).toEqual({
    doubt: 'amount',
    reported: '0.01 MXN',
  })
})

test.each([{ state: 'failed' }, { state: 'closed' }, { state: 'open', declined: true }])(
  '%o is in doubt only for money that an owner counted',
  (report) => {
    expect(doubtOf(accepted, report)).toMatchObject({ doubt: 'status' })
    expect(doubtOf(open, report)).toBeNull()
    expect(doubtOf({ ...open, state: 'paid' }, report)).toBeNull()
  },
)
