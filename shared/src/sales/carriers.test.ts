import { expect, it } from 'vitest'
import { shipmentSchema } from './action-schemas'
import { CARRIERS, knownCarrier, trackingLink } from './carriers'

it.each([
  ['dhl express', 'DHL'],
  ['Correos', 'Correos de México'],
  ['99 minutos', '99minutos'],
  ['J&T Express', 'J&T'],
  ['Paquete Express', 'Paquetexpress'],
  ['Don Beto', undefined],
  ['Express', undefined],
])('%s is %s', (typed, carrier) => {
  expect(knownCarrier(typed)).toBe(carrier)
})

it.each(CARRIERS)('%s gets a link that ends in the number, as text', (carrier) => {
  expect(trackingLink({ carrier, tracking: '8055 12&x=/' })).toMatch(
    /^https:.+[=/]805512%26x%3D%2F$/,
  )
})

it.each([
  [{ carrier: 'DHL' }, null],
  [{ carrier: 'Don Beto', tracking: '123' }, null],
  [{ carrier: 'Don Beto', tracking: 'www.example.com/a' }, 'https://www.example.com/a'],
])('%j has the link %s', (shipment, link) => {
  expect(trackingLink(shipment)).toBe(link)
})

it.each([
  ['www.example.com/guia?n=1', 'https://www.example.com/guia?n=1'],
  ['rastreo.example.com/1', 'https://rastreo.example.com/1'],
  ['http://example.com', 'http://example.com'],
  ['javascript:alert(1)', undefined],
  ['mañana', undefined],
])('the typed link %s is %s', (url, stored) => {
  expect(shipmentSchema.safeParse({ carrier: 'A', url }).data?.url).toBe(stored)
})
