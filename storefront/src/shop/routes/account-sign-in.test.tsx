import { cleanup, screen, waitFor, within } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { leaveFor } from '~/lib/leave-for'
import { mockApi, refusal } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import * as accountRoute from './account'

const PATH = '/api/shop/account'
const shopper = { id: 'a', email: 'a@example.com', name: '', isVerified: true, addresses: [] }
const google = { name: 'google', label: 'Google' }
const identity = { id: 'g', provider: 'google', label: 'Google', name: 'a@gmail.com', works: true }
const security = {
  ...{ hasPassword: false, mustSignInAgain: false },
  options: { providers: [google], channels: [] },
  identities: [identity],
  signIns: [{ id: 's', browser: '', system: '', startedAt: '2026-01-05T18:00:00Z', isThis: true }],
}

const answer = (path, body) => http.get(PATH + path, () => HttpResponse.json(body))

async function open(url, ...handlers) {
  mockApi.use(
    ...handlers,
    answer('', { account: null }),
    answer('/ways', { providers: [google], channels: ['email'] }),
  )
  const { user, router } = await renderRoute({ '/account': accountRoute }, { url })
  const press = async (name) => user.click(await screen.findByRole('button', { name }))
  return { user, router, press }
}

const openSecurity = (view, ...handlers) =>
  open(
    '/account?section=security',
    answer('', { account: shopper }),
    answer('/security', { ...security, ...view }),
    ...handlers,
  )

test.each([
  ['offers nothing else', answer('/ways', { providers: [], channels: [] })],
  ['can’t say what it offers', http.get(`${PATH}/ways`, () => refusal('unavailable'))],
])('a shop that %s shows only the password', async (_, ways) => {
  await open('/account', ways)
  expect(await screen.findByLabelText('Password')).toBeVisible()
  expect(screen.queryByRole('button', { name: /code|Continue/ })).toBeNull()
})

test('a provider that is down says so, and the button then works', async () => {
  const answers = [
    refusal('not_allowed', { fields: { identity: 'It did not answer' } }),
    HttpResponse.json({ url: 'http://provider.test/auth' }),
  ]
  const { press } = await open(
    '/account',
    http.post(`${PATH}/providers/google`, () => answers.shift()),
  )
  await press('Continue with Google')
  expect(await screen.findByRole('alert')).toHaveTextContent('It did not answer')
  await press('Continue with Google')
  await waitFor(() => expect(leaveFor).toHaveBeenCalledWith('http://provider.test/auth'))
})

test('a provider’s problem is told, and leaves the address', async () => {
  const { router } = await open('/account?next=checkout&problem=unverified')
  expect(await screen.findByRole('alert')).toHaveTextContent('has not confirmed your email')
  await waitFor(() => expect(router.state.location.search).toBe('?next=checkout'))
  expect(screen.getByRole('alert')).toBeVisible()
})

test('a dead code says so, and the next one is tried with its own challenge', async () => {
  const [challenges, tried] = [['first', 'second'], []]
  const { user, press } = await open(
    '/account',
    http.post(`${PATH}/codes`, () => HttpResponse.json({ challenge: challenges.shift() })),
    http.post(`${PATH}/codes/verify`, async ({ request }) => {
      tried.push(await request.json())
      return refusal('invalid', { fields: { challenge: 'That code has expired' } })
    }),
  )
  await user.type(await screen.findByLabelText('Email'), 'a@example.com')
  await press('Sign in with a code')
  expect(await screen.findByLabelText('Email')).toHaveValue('a@example.com')
  await press('Send code')
  await user.type(await screen.findByLabelText('Verification code'), '111111{Enter}')
  expect(await screen.findByText('That code has expired')).toBeVisible()

  await press('Send another code')
  await screen.findByText(/Use the latest/)
  expect(screen.queryByText('That code has expired')).toBeNull()
  await user.type(screen.getByLabelText('Verification code'), '222222{Enter}')
  await waitFor(() => expect(tried.at(-1)).toEqual({ challenge: 'second', code: '222222' }))
})

test('the last way in is refused inside its dialog, which asks for no password', async () => {
  const { user, press } = await openSecurity(
    {},
    http.post(`${PATH}/identities/g/unlink`, () =>
      refusal('not_allowed', { fields: { identity: 'It is your only way' } }),
    ),
  )
  await press('Remove a@gmail.com')
  const dialog = within(screen.getByRole('dialog'))
  expect(dialog.queryByLabelText('Current password')).toBeNull()
  await user.click(dialog.getByRole('button', { name: 'Remove' }))
  expect(await dialog.findByRole('alert')).toHaveTextContent('It is your only way')
})

test('an old sign-in with no password is offered a way to sign in again', async () => {
  const basket = http.post(`${PATH}/basket`, () => HttpResponse.json({ cart: [], wishlist: [] }))
  const signOut = http.post('/api/users/logout', () => HttpResponse.json({}))
  const { press } = await openSecurity({ mustSignInAgain: true }, signOut, basket)
  await press('Sign in again')
  expect(await screen.findByRole('heading', { name: 'Sign in' })).toBeVisible()
})

test('she is not signed out when she would have no way back in', async () => {
  await openSecurity({ mustSignInAgain: true, identities: [{ ...identity, works: false }] })
  expect(await screen.findByText(/you have no way to sign in/)).toBeVisible()
  expect(screen.queryByRole('button', { name: 'Sign in again' })).toBeNull()
})

test('after a problem, the provider is told to ask who she is', async () => {
  const sent = []
  const depart = http.post(`${PATH}/providers/google`, async ({ request }) => {
    sent.push(await request.json())
    return HttpResponse.json({ url: 'http://provider.test/auth' })
  })
  await (await open('/account?problem=notLinked', depart)).press('Continue with Google')
  await waitFor(() => expect(sent).toMatchObject([{ asksWho: true }]))
})

test('a second step outlives a reload, until she starts again', async () => {
  const view = { email: 'ana@example.com', hasApp: true, phoneEnding: null, channels: [] }
  const step = answer('/second-step/waiting', view)
  await open('/account?step=waiting', step)
  await screen.findByLabelText('Verification code')
  await screen.findByText('ana@example.com')
  cleanup()
  await (await open('/account')).press('Start again')
  cleanup()
  await open('/account')
  expect(await screen.findByLabelText('Password')).toBeVisible()
})

test('devices that fail to load are not shown as none', async () => {
  const failing = http.get(`${PATH}/security`, () => refusal('unavailable'))
  await open('/account?section=security', answer('', { account: shopper }), failing)
  expect(await screen.findByRole('alert')).toHaveTextContent('could not load your ways')
})
