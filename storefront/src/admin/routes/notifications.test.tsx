import { act, cleanup, screen, waitFor } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { afterEach, expect, test, vi } from 'vitest'
import { mockApi, refusal } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import * as admin from './admin'
import * as notifications from './notifications'
import * as signedIn from './signed-in'

const URL = '/admin/notifications'
const ALL = ['order', 'payment', 'receipt', 'message']

afterEach(() => {
  cleanup()
  vi.unstubAllGlobals()
})

function stubNavigator(own) {
  const { userAgent, onLine } = navigator
  vi.stubGlobal('navigator', { userAgent, onLine, ...own })
}

/** A browser that can get pushes. `answer` is what its person says when it asks. */
function fakeBrowser({ permission = 'default', answer = 'granted' } = {}) {
  let [subscription, made] = [null, 0]
  const pushManager = {
    getSubscription: async () => subscription,
    subscribe: vi.fn(async () => {
      const unsubscribe = async () => void (subscription = null)
      return (subscription = { endpoint: `endpoint-${++made}`, unsubscribe })
    }),
  }
  const registration = async () => ({ active: {}, pushManager })
  const serviceWorker = Object.assign(new EventTarget(), {
    register: registration,
    getRegistration: registration,
  })
  let last = Promise.resolve()
  const request = (_, work) => (last = last.catch(() => {}).then(work))
  stubNavigator({ serviceWorker, locks: { request } })
  const Notification = {
    permission,
    requestPermission: async () => (Notification.permission = answer),
  }
  for (const [name, value] of Object.entries({ Notification, PushManager: {} }))
    vi.stubGlobal(name, value)
  return { pushManager, serviceWorker }
}

function fakeShop() {
  const shop = {
    person: 'ana',
    device: null,
    onTest: () => new HttpResponse(null, { status: 204 }),
  }
  const status = () => HttpResponse.json({ publicKey: 'key', device: shop.device })
  mockApi.use(
    http.get('/api/users/me', () =>
      HttpResponse.json({ user: { id: shop.person, email: 'staff@example.com', role: 'staff' } }),
    ),
    http.get('/api/staff/push', status),
    http.put('/api/staff/push', async ({ request }) => {
      const { subscription, ...chosen } = await request.json()
      shop.device = { ...subscription, ...chosen, failedAt: null }
      return status()
    }),
    http.delete('/api/staff/push', () => status((shop.device = null))),
    http.post('/api/staff/push/test', () => shop.onTest()),
  )
  return shop
}

function open({ locale = 'en', isSecure = true, isInstalled = false } = {}) {
  cleanup()
  vi.stubGlobal('isSecureContext', isSecure)
  vi.stubGlobal('matchMedia', () => ({ matches: isInstalled }))
  return renderRoute({ [URL]: notifications }, { url: URL, layout: signedIn, locale })
}

async function turnOn() {
  const { user } = await open()
  await user.click(await screen.findByText('Turn on notifications'))
  return user
}

const IPHONE = { userAgent: 'Mozilla/5.0 (iPhone)', maxTouchPoints: 5 }

test.each([
  ['They need a secure address', fakeBrowser, { isSecure: false }],
  ['This browser can’t get notifications', () => {}, {}],
  ['First add the app to your home screen', () => stubNavigator(IPHONE), {}],
  ['This browser can’t get notifications', () => stubNavigator(IPHONE), { isInstalled: true }],
  ['Notifications are blocked', () => fakeBrowser({ permission: 'denied' }), {}],
])('it says “%s”, and offers no button', async (title, prepare, options) => {
  fakeShop()
  prepare()
  await open(options)
  expect(await screen.findByText(title)).toBeVisible()
  expect(screen.queryByText('Turn on notifications')).toBeNull()
})

test.each([
  ['denied', 'Notifications are blocked'],
  ['default', /^They need your permission/],
])('an answer of %s leaves them off, and says why', async (answer, told) => {
  const shop = fakeShop()
  fakeBrowser({ answer })
  await turnOn()
  expect(await screen.findByText(told)).toBeVisible()
  expect(shop.device).toBeNull()
})

test('a browser that cannot subscribe says so, and the button works afterwards', async () => {
  fakeShop()
  fakeBrowser().pushManager.subscribe.mockRejectedValueOnce(new DOMException('', 'AbortError'))
  const user = await turnOn()
  expect(await screen.findByText(/^The browser could not reach/)).toBeVisible()
  await waitFor(() =>
    expect(screen.getByText('Turn on notifications').closest('[aria-busy=true]')).toBeNull(),
  )
  await user.click(screen.getByText('Turn on notifications'))
  expect(await screen.findByText('They are on')).toBeVisible()
})

test('a person’s choice comes back at their next sign-in, in its language, and at nobody else’s', async () => {
  const shop = fakeShop()
  fakeBrowser()
  const user = await turnOn()
  await screen.findByText('They are on')
  expect(shop.device).toMatchObject({ endpoint: 'endpoint-1', kinds: ALL, locale: 'en' })
  await user.click(screen.getByLabelText('Contact messages'))
  await waitFor(() => expect(shop.device.kinds).toEqual(ALL.slice(0, 3)))

  Object.assign(shop, { person: 'bea', device: null })
  await open()
  expect(await screen.findByText('Turn on notifications')).toBeVisible()

  shop.person = 'ana'
  await open({ locale: 'es' })
  expect(await screen.findByText('Están activadas')).toBeVisible()
  expect(shop.device).toMatchObject({
    endpoint: 'endpoint-2',
    kinds: ALL.slice(0, 3),
    locale: 'es',
  })
})

test('once turned off, they stay off', async () => {
  const shop = fakeShop()
  const { pushManager } = fakeBrowser()
  await (await turnOn()).click(await screen.findByText('Turn off'))
  await screen.findByText('Turn on notifications')
  await open()
  expect(await screen.findByText('Turn on notifications')).toBeVisible()
  expect([shop.device, await pushManager.getSubscription()]).toEqual([null, null])
})

test('a test tells whether it left, and a failure stays on show', async () => {
  const shop = fakeShop()
  fakeBrowser()
  const user = await turnOn()
  await user.click(await screen.findByText('Send a test'))
  expect(await screen.findByText(/^The test is on its way/)).toBeVisible()

  shop.device.failedAt = '2027-01-01T18:00:00Z'
  shop.onTest = () => refusal('provider_failed')
  await user.click(screen.getByText('Send a test'))
  expect(await screen.findByText(/did not take the test/)).toBeVisible()
  expect(await screen.findByText(/^The last notification could not be delivered/)).toBeVisible()
  expect(screen.queryByText(/They are on|on its way/)).toBeNull()
})

test('a tapped push opens its screen, once an open dialog is closed', async () => {
  const { serviceWorker } = fakeBrowser()
  const Working = () => <dialog open>Refund</dialog>
  const { router } = await renderRoute(
    { '/admin': { default: Working } },
    { url: '/admin', layout: admin },
  )
  const dialog = await screen.findByText('Refund')
  act(
    () =>
      void serviceWorker.dispatchEvent(new MessageEvent('message', { data: '/admin/orders/7' })),
  )
  expect(await screen.findByText(/will open when you close/)).toBeInTheDocument()
  expect(router.state.location.pathname).toBe('/admin')

  dialog.close()
  await waitFor(() => expect(router.state.location.pathname).toBe('/admin/orders/7'))
})
