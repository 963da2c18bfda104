import { afterEach, expect, test, vi } from 'vitest'
import { checkIdentityProvider, prepareDeparture, providerOf } from './openid'

const ISSUER = 'https://accounts.google.com'
const google = providerOf('google', { clientId: 'id', clientSecret: 'secret', issuer: 'http://x' })

function answerAsGoogle(token) {
  const description = {
    issuer: ISSUER,
    authorization_endpoint: `${ISSUER}/o/oauth2/v2/auth`,
    token_endpoint: 'https://oauth2.googleapis.com/token',
  }
  vi.stubGlobal('fetch', async (url) =>
    url === `${ISSUER}/.well-known/openid-configuration` ? Response.json(description) : token(),
  )
}

afterEach(() => vi.unstubAllGlobals())

test('Google is asked at its own address, with PKCE, a state and a nonce', async () => {
  answerAsGoogle()
  const { url, state, nonce, verifier } = await prepareDeparture(google, false)
  expect(url).toContain(`${ISSUER}/o/oauth2/v2/auth?`)
  expect(url).not.toMatch(new RegExp(`secret|${verifier}`))
  expect(Object.fromEntries(new URL(url).searchParams)).toMatchObject({
    ...{ state, nonce, code_challenge_method: 'S256', prompt: 'select_account' },
    redirect_uri: expect.stringMatching(/\/providers\/google\/return$/),
  })
})

test.each([
  [400, 'invalid_grant', undefined],
  [401, 'invalid_client', 'keys'],
  [400, 'unauthorized_client', 'keys'],
  [503, undefined, 'unreachable'],
])('a made-up code answered %i %s shows the problem %s', async (status, error, problem) => {
  answerAsGoogle(() => Response.json({ error }, { status }))
  expect((await checkIdentityProvider(google)).problem).toBe(problem)
})
