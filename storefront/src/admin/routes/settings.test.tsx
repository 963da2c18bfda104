import { screen, waitFor } from '@testing-library/react'
import { mapValues } from '@vitrina/shared/platform/map-values'
import { SETTINGS } from '@vitrina/shared/settings/settings-table'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi, refusal } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import * as settingsRoute from './settings'
import * as signedIn from './signed-in'

const PATH = '/api/staff/settings'
const texts = { es: '', en: '' }
const method = { enabled: true, holdHours: 24 }
const delivery = { enabled: true, estimate: texts, price: 99_00 }
const settings = {
  ...{
    offeredPayments: ['in-store'],
    providers: [],
    noticesTo: 'shop@example.com',
    usesSmtp: true,
    backups: {
      isDaily: true,
      last: { at: '2026-03-09T09:00:00Z', file: '/backups/a.tar.gz', bytes: 12_340_000 },
      failure: { at: '2026-03-10T09:00:00Z', reason: 'ENOSPC: no space left' },
    },
  },
  values: {
    general: {
      ...{ name: 'Vitrina', description: texts, hours: texts, address: '', demo: false },
      ...{ currency: 'MXN', taxRate: 16, timeZone: 'America/Mexico_City' },
    },
    shipping: {
      pickup: delivery,
      standard: delivery,
      express: delivery,
      freeAbove: null,
      defaultWeight: 500,
    },
    payment: {
      transfer: method,
      inStore: method,
      whatsapp: method,
      card: method,
      oxxo: method,
      paypal: method,
      mercadoPago: method,
    },
    notifications: mapValues(SETTINGS.notifications.rows, () => true),
    analytics: { google: null, meta: null },
    backups: { daily: true, keep: 7 },
  },
}

function open(tab, ...handlers) {
  mockApi.use(
    http.get('/api/users/me', () =>
      HttpResponse.json({ user: { email: 'owner@example.com', role: 'admin' } }),
    ),
    http.get(PATH, () => HttpResponse.json(settings)),
    http.get('/api/staff/shipping-methods', () => HttpResponse.json({ items: [] })),
    http.get('/api/staff/postal-codes', () => HttpResponse.json({ codes: 0 })),
    ...handlers,
  )
  return renderRoute(
    { '/admin/settings': settingsRoute },
    { url: `/admin/settings?tab=${tab}`, layout: signedIn },
  )
}

test('a problem on another tab opens it, with what was typed there', async () => {
  let sent
  const { user } = await open(
    'shipping',
    http.patch(PATH, async ({ request }) => {
      sent = await request.json()
      return refusal('invalid', { fields: { 'shipping.defaultWeight': 'Too much.' } })
    }),
  )
  const weight = () => screen.findByLabelText(/Weight of a unit/)
  await user.type(await weight(), '0')
  await user.click(screen.getByText('Notifications'))
  await screen.findByText('Email notifications')
  await user.click(screen.getByText('Save Changes'))

  const field = await weight()
  await waitFor(() => expect(field).toHaveAccessibleDescription(/Too much/))
  expect(field).toHaveValue('5000')
  expect(sent).toEqual({ shipping: { defaultWeight: 5000 } })
})

test('a save whose answer is lost does not claim that nothing was saved', async () => {
  const { user } = await open(
    'shipping',
    http.patch(PATH, () => HttpResponse.error()),
  )
  await user.type(await screen.findByLabelText(/Weight of a unit/), '1')
  await user.click(screen.getByText('Save Changes'))
  await screen.findByText(/not answering/)
  expect(screen.queryByText('No changes were saved')).toBeNull()
})

test('a backup that failed says so, beside the last one that did not', async () => {
  await open('backups')
  expect(await screen.findByRole('alert')).toHaveTextContent(/Mar 10, 2026.* failed.*ENOSPC/)
  expect(screen.getByText(/Mar 9, 2026.* 12\.3 MB/)).toBeVisible()
})

test('a test email that failed says so, with the reason', async () => {
  const result = { outcome: 'failed', to: 'shop@example.com', reason: '535 Invalid login' }
  const { user } = await open(
    'notifications',
    http.post(`${PATH}/test-email`, () => HttpResponse.json(result)),
  )
  await user.click(await screen.findByText('Send a test email'))
  expect(await screen.findByRole('alert')).toHaveTextContent(/couldn’t be sent.*535 Invalid login/)
})

test('a text that is too long is told its limit', async () => {
  const fields = { 'general.name': 'Too long.' }
  const { user } = await open(
    'general',
    http.patch(PATH, () => refusal('invalid', { fields })),
  )
  const name = await screen.findByLabelText(/Store name/i)
  await user.click(name)
  await user.paste('a'.repeat(121))
  await user.click(screen.getByText('Save Changes'))
  await waitFor(() => expect(name).toHaveAccessibleDescription(/Too long\. It takes up to 120/))
})

const CONNECTIONS = '/api/staff/connections'
const stripe = {
  ...{ name: 'stripe', source: 'settings', values: {}, isTest: false, openOrders: [] },
  saved: { at: '2026-03-09T09:00:00Z', by: 'owner@example.com' },
  webhook: { url: 'https://tienda.example/api/webhooks/stripe', cameAt: null, refusedAt: null },
}
const listing = (read) => http.get(CONNECTIONS, () => HttpResponse.json({ items: [read()] }))

test('a connection that variables set can be tested, and not changed', async () => {
  const set = { ...stripe, source: 'variables', saved: null }
  const { user } = await open(
    'connections',
    listing(() => set),
    http.post(`${CONNECTIONS}/stripe/test`, () =>
      HttpResponse.json({ items: [set], problem: 'keys' }),
    ),
  )
  await user.click(await screen.findByRole('button', { name: 'Test' }))
  expect(await screen.findByRole('alert')).toHaveTextContent(/did not accept these keys/)
  expect(screen.queryByRole('button', { name: /Change|Disconnect/ })).toBeNull()
})

test('a payment that began, and then a partner’s change, each stop a save once and lose nothing', async () => {
  let now = stripe
  const sent = []
  const { user } = await open(
    'connections',
    listing(() => now),
    http.post(`${CONNECTIONS}/stripe`, async ({ request }) => {
      sent.push(await request.json())
      if (sent.length === 3) return HttpResponse.json({ items: [now] })
      if (sent.length === 2) {
        now = { ...now, saved: { ...now.saved, at: '2026-03-10T09:00:00Z' } }
        return refusal('edited_meanwhile')
      }
      now = { ...now, openOrders: [1001, 1002] }
      return refusal('payment_pending', { fields: { despiteOpenPayments: 'Confirm.' } })
    }),
  )
  await user.click(await screen.findByRole('button', { name: 'Change' }))
  await user.type(await screen.findByLabelText('Secret key'), 'sk_live_2')
  const save = () => user.click(screen.getByRole('button', { name: 'Test and save' }))
  await save()
  await screen.findByText('2 orders are waiting for an answer from Stripe')
  await user.click(screen.getByLabelText('Go on anyway'))
  await save()
  await screen.findByText(/Someone else changed this connection/)
  await save()

  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
  expect(sent).toMatchObject([
    { despiteOpenPayments: false },
    { despiteOpenPayments: true, seen: stripe.saved.at },
    { secretKey: 'sk_live_2', webhookSecret: '', seen: now.saved.at },
  ])
})

test('a provider that is gone names the orders that still wait for it', async () => {
  await open(
    'connections',
    listing(() => ({ ...stripe, source: null, saved: null, openOrders: [1001] })),
  )
  expect(await screen.findByRole('link', { name: '#1001' })).toHaveAttribute(
    'href',
    '/admin/orders/1001',
  )
})
