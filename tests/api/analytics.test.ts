import { afterEach, expect, test } from 'vitest'
import { connectAnalytics, IDS } from '../support/analytics'
import { shopUrl, succeed, visitor } from '../support/api'
import { asOwner } from '../support/people'

afterEach(() => connectAnalytics())

const connected = async () => (await succeed(visitor.get('/shop/site'))).analytics

async function policyOf(path) {
  const { status, headers } = await fetch(shopUrl + path)
  return status === 404 ? null : headers.get('Content-Security-Policy')
}

test('an id is taken from what was pasted, in /admin and in /cms', async () => {
  expect(await connected()).toBeNull()
  await connectAnalytics({ google: `\u200e gtag('config', '${IDS.google.toLowerCase()}');` })
  const analytics = { meta: `fbq('init', '${IDS.meta}');` }
  await succeed((await asOwner()).post('/globals/settings', { analytics }))
  expect(await connected()).toEqual(IDS)
})

test('anything else is refused, with an example', async () => {
  const owner = await asOwner()
  const analytics = { google: 'UA-1234567-1', meta: '"><script>' }
  const { body } = await owner.patch('/staff/settings?locale=en', { analytics })
  expect(body.error.fields).toEqual({
    'analytics.google': expect.stringContaining('such as G-'),
    'analytics.meta': expect.stringContaining('pixel ID'),
  })
  expect((await owner.post('/globals/settings', { analytics })).status).toBe(400)
  expect(await connected()).toBeNull()
})

test('a vendor’s hosts are allowed only with its id, and only in its own frame', async () => {
  const frames = () => Promise.all(['/frames/google', '/frames/meta'].map(policyOf))
  expect(await frames()).toEqual([null, null])

  await connectAnalytics({ google: IDS.google })
  expect(await frames()).toEqual([expect.stringContaining('googletagmanager.com'), null])

  await connectAnalytics(IDS)
  const [google, meta] = await frames()
  expect(google).not.toContain('facebook')
  expect(meta).toMatch(/script-src https:\/\/connect\.facebook\.net;/)
  expect(meta).not.toContain('google')
  for (const page of ['/es', '/checkout', '/account/verify?token=abc', '/admin', '/cms'])
    expect(await policyOf(page), page).toMatch(/^default-src 'self';(?!.*https:)/)

  await connectAnalytics()
  expect(await frames()).toEqual([null, null])
})
