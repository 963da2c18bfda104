import { expect, it } from 'vitest'
import { likelierState, stateOfPostalCode } from './postal-codes'
import { readPostalCode } from './read-postal-code'
import { STATE_CODES } from './states'

it.each([
  ['01000', 'CMX'],
  ['16999', 'CMX'],
  ['18000', undefined],
  ['20000', 'AGU'],
  ['22000', 'BCN'],
  ['23000', 'BCS'],
  ['43999', 'HID'],
  ['44100', 'JAL'],
  ['50000', 'MEX'],
  ['99999', 'ZAC'],
])('%s is in %s', (code, state) => {
  expect(stateOfPostalCode(code)).toBe(state)
})

it('gives every state some code', () => {
  const found = Array.from({ length: 99 }, (_, at) => `${at + 1}000`.padStart(5, '0'))
  expect(new Set(found.flatMap((code) => stateOfPostalCode(code) ?? []))).toEqual(
    new Set(STATE_CODES),
  )
})

it.each([
  [{ postalCode: '44100', state: 'BCN' }, 'JAL'],
  [{ postalCode: '44100', state: 'JAL' }, undefined],
  [{ postalCode: '44100', state: '' }, undefined],
  [{ postalCode: '18000', state: 'JAL' }, undefined],
  [{ state: 'JAL' }, undefined],
])('%j suggests the state %s', (address, state) => {
  expect(likelierState(address)).toBe(state)
})

it.each([
  ['02860', '02860'],
  [' \u202a44100 ', '44100'],
  ['2860', undefined],
  ['441000', undefined],
  ['00100', undefined],
])('reads %j as the code %s', (typed, code) => {
  expect(readPostalCode(typed)).toBe(code)
})
