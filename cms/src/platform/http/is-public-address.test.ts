import { expect, test } from 'vitest'
import { isPublicAddress } from './is-public-address'

test.each(['8.8.8.8', '172.32.0.1', '2606:4700::1111'])('%s is public', (address) => {
  expect(isPublicAddress(address)).toBe(true)
})

test.each([
  ...['127.0.0.1', '0.0.0.0', '10.1.2.3', '172.16.0.1', '192.168.1.1', '100.64.0.1'],
  ...['169.254.1.1', '224.0.0.1', '255.255.255.255', 'shop.example', ''],
  ...['::', '::1', 'fe80::1', 'fd00::1', 'fec0::1'],
  ...['::ffff:127.0.0.1', '::7f00:1', '64:ff9b::a00:1', '2002:a00:1::'],
])('"%s" is not', (address) => {
  expect(isPublicAddress(address)).toBe(false)
})
