import { expect, test } from 'vitest'
import { IN_ONE, splitPayment } from './split-payment'

test('the chosen tender takes what the others leave, and the change is of the cash alone', () => {
  const typed = { parts: { cash: '$200', terminal: '999' }, received: '500' }
  expect(splitPayment(1000_00, 'terminal', typed)).toMatchObject({
    parts: [
      { tender: 'terminal', amount: 800_00 },
      { tender: 'cash', amount: 200_00 },
    ],
    ...{ cashReceived: 500_00, change: 300_00, problem: null },
  })
})

test('what was handed over is ignored once none of it is cash', () => {
  expect(splitPayment(100, 'terminal', { ...IN_ONE, received: '5' })).toMatchObject({
    cashReceived: null,
    change: 0,
  })
  expect(splitPayment(100, 'cash', { parts: { transfer: '1' }, received: '5' }).parts).toEqual([
    { tender: 'transfer', amount: 100 },
  ])
})

test.each([
  [{ parts: { terminal: '10.01' }, received: '' }, 'terminal'],
  [{ parts: { transfer: 'diez' }, received: '' }, 'transfer'],
  [{ parts: null, received: '9.99' }, 'received'],
  [{ parts: null, received: 'veinte' }, 'received'],
])('%j names its field', (typed, field) => {
  expect(splitPayment(10_00, 'cash', typed).problem).toBe(field)
})
