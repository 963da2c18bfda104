import { expect, test } from 'vitest'
import { spreadTracking } from './spread-tracking'

const ORDERS = [1001, 1002, 1005]
const [A, B, C] = ['8055123401', '8055123402', '8055123403']

test.each([
  `${A}\r\n${B}\r\n${C}\r\n`,
  `${A}\t${B}\t${C}`,
  `${A}, ${B}; ${C}`,
  `${A} ${B} ${C}`,
  `#1005\t${C}\n1001,${A}\n1002 ${B}`,
  `Pedido\tGuía\n1001\t${A}\n1002\t${B}\n1005\t${C}`,
  `Guía\n${A}\n${B}\n${C}`,
  `Ana Paz\t${A}\nLuz\t${B}\nEva, ${C}`,
  `1001\tAna Paz\t${A}\n1002\t${B}\t31/12/2026\n1005\t$99.00\t${C}`,
])('%j gives each order its number', (pasted) => {
  const tracking = { 1001: A, 1002: B, 1005: C }
  expect(spreadTracking(pasted, ORDERS, 1001)).toEqual({ tracking, leftOver: 0 })
})

test.each([A, '8055 1234 01', '1001 1234 5678', ''])(
  '%j is one number, pasted as usual',
  (pasted) => {
    expect(spreadTracking(pasted, ORDERS, 1001)).toBeNull()
  },
)

test('an empty cell keeps its order’s place', () => {
  expect(spreadTracking(`${A}\n\n${C}`, ORDERS, 1001).tracking).toEqual({
    1001: A,
    1002: '',
    1005: C,
  })
})

test('what finds no order is counted', () => {
  expect(spreadTracking(`${A}\n${B}\n${C}`, ORDERS, 1002)).toEqual({
    tracking: { 1002: A, 1005: B },
    leftOver: 1,
  })
  expect(spreadTracking(`1001\t${A}\n1003\t${B}`, ORDERS, 1001)).toEqual({
    tracking: { 1001: A },
    leftOver: 1,
  })
})

test.each([`1003\t${A}`, `1003\t${A}\n1004\t${B}`])('%j is for other orders', (pasted) => {
  const leftOver = pasted.split('\n').length
  expect(spreadTracking(pasted, ORDERS, 1001)).toEqual({ tracking: {}, leftOver })
})

test('of two cells that could be the number, neither is guessed', () => {
  expect(spreadTracking(`1001\t3312345678\t${A}\n1002\t${B}`, ORDERS, 1001)).toBe('unclear')
})
