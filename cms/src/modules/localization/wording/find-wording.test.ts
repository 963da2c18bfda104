import { expect, test } from 'vitest'
import { findWording } from './find-wording'

const message = (id, es, en, override = null) => ({
  id,
  area: 'shop',
  builtIn: { es, en },
  override: { es: override, en: null },
})
const messages = [
  message('cart.free', 'Tu envío es gratis', 'Your shipping is free'),
  message('cart.shipping', 'Envío', 'Shipping', 'Entrega'),
]
const found = (search) => findWording(messages, search).map(({ id }) => id)

test('a message is found by its words in either language, its override or its id', () => {
  expect(found(' GRATIS envio')).toEqual(['cart.free'])
  expect(found('entrega')).toEqual(['cart.shipping'])
  expect(found('cart.free')).toEqual(['cart.free'])
  expect(found('gratis entrega')).toEqual([])
})

test('the message that says exactly that comes first', () => {
  expect(found('shipping')).toEqual(['cart.shipping', 'cart.free'])
})
