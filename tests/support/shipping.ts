import { succeed, unique } from './api'
import { createProduct } from './catalog'
import { address } from './orders'
import { asOwner } from './people'

export const GUADALAJARA = {
  ...address,
  postalCode: '44100',
  municipality: 'Guadalajara',
  state: 'JAL',
}
export const TIJUANA = { ...address, postalCode: '22000', municipality: 'Tijuana', state: 'BCN' }

export async function createMethod(fields = {}) {
  const method = { key: unique('m-'), name: unique('Envío '), rates: [{ price: 60_00 }], ...fields }
  return (await succeed((await asOwner()).post('/shipping-methods', method))).doc
}

/** All but the built-in ones and the demo's, which other tests count on finding alone. */
export async function deleteMethods() {
  const where = 'where[key][not_in]=pickup,standard,express&where[demo][not_equals]=true'
  await succeed((await asOwner()).delete(`/shipping-methods?${where}`))
}

/** Untracked, so that any quantity can be bought. */
export function productWeighing(weight, { price = 100_00, ...changes } = {}) {
  return createProduct({ variants: [{ price, weight, stock: { count: null } }], ...changes })
}
