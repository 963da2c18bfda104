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
