import { expect, it } from 'vitest'
import { guardFormula, unguardFormula } from './guard-formula'

it.each(['=1+1', '+52', '-5', '@ana', ' =1', '\tx', '＝1', "'=1"])(
  'guards %j, and reads it back',
  (text) => {
    expect(guardFormula(text)).toBe(`'${text}`)
    expect(unguardFormula(`'${text}`)).toBe(text)
  },
)

it.each(['Vela', 'a=b', "'0091", ''])('leaves %j alone both ways', (text) => {
  expect([guardFormula(text), unguardFormula(text)]).toEqual([text, text])
})
