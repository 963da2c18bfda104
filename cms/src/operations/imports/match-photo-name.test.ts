import { expect, test } from 'vitest'
import { withName } from './match-photo-name'

const named = (names: string[], stem: string) =>
  withName(names.map((es) => ({ name: { es, en: null } })) as never, stem).map(
    ({ name }) => name?.es,
  )

test.each([
  ['BOLSA_DE_PALMA', ['Bolsa de palma', 'Bolsa'], ['Bolsa de palma']],
  ['BolsaDePalma', ['Bolsa de palma'], ['Bolsa de palma']],
  ['Coji\u0301n bordado', ['Cojín bordado'], ['Cojín bordado']],
  ['mens-shirt', ['Men’s shirt'], ['Men’s shirt']],
  ['mono', ['Moño', 'Mono'], ['Mono']],
  ['mon\u0303o', ['Moño', 'Mono'], ['Moño']],
  ['moño', ['Mono'], []],
  ['panuelo de niña', ['Pañuelo de niña'], ['Pañuelo de niña']],
  ['vela-1-2', ['Vela 12'], []],
  ['vela (2)', ['Vela 2'], []],
  ['vela (2)', ['Vela 2', 'Vela (2)'], ['Vela (2)']],
  ['cojin', ['Cojín', 'COJIN'], ['Cojín', 'COJIN']],
  ['---', ['★'], []],
])('%s among %j is %j', (stem, names, expected) => {
  expect(named(names, stem)).toEqual(expected)
})

test('a demo product is matched only when none of the shop’s own has its name', () => {
  const [demo, own] = [true, false].map((demo) => ({ name: { es: 'Rebozo' }, demo }))
  expect(withName([demo, own] as never, 'rebozo')).toEqual([own])
  expect(withName([demo] as never, 'rebozo')).toEqual([demo])
})
