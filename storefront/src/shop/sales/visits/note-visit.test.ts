import { afterEach, expect, test, vi } from 'vitest'
import { recentVisit } from '~/shop/store/visit-store'
import { noteVisit, VISIT_RULES } from './note-visit'

function arrive(address: string, referrer = '', type = 'navigate') {
  history.replaceState(null, '', address)
  vi.spyOn(document, 'referrer', 'get').mockReturnValue(referrer)
  vi.spyOn(performance, 'getEntriesByType').mockReturnValue([{ type }])
  noteVisit(VISIT_RULES)
}

afterEach(() => {
  vi.restoreAllMocks()
  history.replaceState(null, '', '/')
})

const fromInstagram = () => arrive('/?utm_source=ig&size=m', 'https://l.instagram.com/?u=private')
const INSTAGRAM = { utmSource: 'ig', referrer: 'l.instagram.com' }

test.each([
  ['typing the address', '/products'],
  ['a link inside the shop', '/cart?utm_source=bar', `${location.origin}/products`],
  ['a reload once the address has lost its tags', '/', 'https://l.instagram.com/', 'reload'],
  ['the return from a provider', '/es/orders/abc?from=provider', 'https://pay.example/'],
  ['an emailed link', '/account/verify?token=abc', 'https://mail.example/'],
])('a visit survives %s', (_, ...arrival) => {
  fromInstagram()
  arrive(...arrival)
  expect(recentVisit()).toEqual(INSTAGRAM)
})

test('a later arrival from outside replaces the whole visit', () => {
  fromInstagram()
  arrive('/', 'https://www.google.com/')
  expect(recentVisit()).toEqual({ referrer: 'www.google.com' })
})

test('a link that opened only at the second try still counts', () => {
  arrive('/?utm_source=ig', 'https://l.instagram.com/', 'reload')
  expect(recentVisit()).toEqual(INSTAGRAM)
})

test('a visit is forgotten after a week', () => {
  fromInstagram()
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 7.01 * 24 * 3_600_000)
  expect(recentVisit()).toBeUndefined()
})
