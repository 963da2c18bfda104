import { expect, test } from 'vitest'
import { connectedIds, findAnalyticsId } from './analytics-ids'

test.each([
  'G-AB12CD34EF',
  ' g–ab12cd34ef ',
  'ID de medición: G- AB12CD34EF.',
  `<script async src="https://www.googletagmanager.com/gtag/js?id=G-AB12CD34EF"></script>
   <script>gtag('js', new Date()); gtag('config', 'G-AB12CD34EF');</script>`,
])('Google’s id is found in %s', (pasted) => {
  expect(findAnalyticsId('google', pasted)).toBe('G-AB12CD34EF')
})

test.each([
  '1234567890123456',
  '1234 5678 9012 3456',
  `n.version='2.0'; fbq('init', '1234567890123456'); <img src="/tr?id=1234567890123456&ev=PageView">`,
])('Meta’s id is found in %s', (pasted) => {
  expect(findAnalyticsId('meta', pasted)).toBe('1234567890123456')
})

test.each([
  ['google', 'UA-12345678-1'],
  ['google', 'GTM-AB12CD34'],
  ['google', 'G-AB12'],
  ['google', 'G-AB12CD34EF G-ZZ12CD34EF'],
  ['google', '1234567890123456'],
  ['meta', 'G-AB12CD34EF'],
  ['meta', '5512345678'],
  ['meta', 'act_1234567890123456'],
] as const)('%s has no id in %s', (vendor, pasted) => {
  expect(findAnalyticsId(vendor, pasted)).toBeNull()
})

test('a blank id connects nothing', () => {
  expect(connectedIds({ google: '', meta: null })).toBeNull()
  expect(connectedIds({ google: '', meta: '1' })).toEqual({ meta: '1' })
})
