import { afterEach, expect, test } from 'vitest'
import { beforePrivateAddress, isPrivateAddress, reportedAddress } from './private-addresses'

afterEach(() => history.replaceState(null, '', '/'))

test.each([
  ['/orders/abc', true],
  ['/EN/Orders/abc', true],
  ['/es/%6Frders/abc%', true],
  ['//orders/abc', true],
  ['/account/reset-password?token=abc', true],
  ['/preview/pages/1', true],
  ['/admin', true],
  ['/mistyped?token=abc', true],
  ['/products/orders', false],
  ['/es/checkout', false],
])('%s is private: %s', (address, isPrivate) => expect(isPrivateAddress(address)).toBe(isPrivate))

test('a vendor is told only the parameters of a campaign', () => {
  history.replaceState(null, '', '/search?q=ana%40example.com&utm_source=ig&fbclid=1#secret')
  expect(reportedAddress()).toBe(`${location.origin}/search?utm_source=ig&fbclid=1`)
})

test('the warning comes while the address is still the public one', () => {
  const warnedAt = []
  const stop = beforePrivateAddress(() => warnedAt.push(location.pathname))
  history.pushState(null, '', '/checkout')
  history.replaceState(null, '', '/orders/abc')
  stop()
  history.pushState(null, '', '/orders/def')
  expect(warnedAt).toEqual(['/checkout'])
})
