import { expect, test, vi } from 'vitest'
import { inlineCode } from '~/lib/early/inline-script'
import { runWorker } from './run-worker'

const PATH = '/admin/orders/1001'

/** From its source, as a browser gets it, and with no storage to reach. */
function startWorker({ windows = [], fetch = vi.fn() } = {}) {
  const listeners = {}
  const clients = { matchAll: async () => windows, openWindow: vi.fn() }
  const self = { addEventListener: (name, hear) => (listeners[name] = hear), clients }
  const input = { offlinePage: 'No signal', icon: '/icon.png', patienceMs: 1000 }
  new Function('self', 'fetch', inlineCode({ run: runWorker, input }))(self, fetch)

  function fire(name, event) {
    let outcome
    const keep = (work) => (outcome = work)
    listeners[name]({ ...event, waitUntil: keep, respondWith: keep })
    return outcome
  }
  const tap = () => fire('notificationclick', { notification: { data: PATH, close() {} } })
  return { fire, tap, clients }
}

const openWindow = (postMessage) => ({
  focus: vi.fn(async () => {}),
  navigate: vi.fn(),
  postMessage,
})

test('a page always comes from the shop, and only a failure shows the offline page', async () => {
  const answer = new Response('Busy', { status: 503 })
  const fetch = vi.fn().mockResolvedValueOnce(answer).mockRejectedValueOnce(new TypeError())
  const { fire } = startWorker({ fetch })
  const request = { mode: 'navigate' }
  expect(await fire('fetch', { request })).toBe(answer)
  expect(await (await fire('fetch', { request })).text()).toBe('No signal')
})

test('it leaves every other request to the browser', () => {
  expect(startWorker().fire('fetch', { request: { mode: 'cors' } })).toBeUndefined()
})

test('a tap opens its screen in a new window when none is open', async () => {
  const { tap, clients } = startWorker()
  await tap()
  expect(clients.openWindow).toHaveBeenCalledWith(PATH)
})

test('an open /admin is brought forward, and left to move by itself', async () => {
  const admin = openWindow(vi.fn((_, [reply]) => reply.postMessage('taken')))
  await startWorker({ windows: [admin] }).tap()
  expect(admin.focus).toHaveBeenCalled()
  expect(admin.postMessage).toHaveBeenCalledWith(PATH, expect.anything())
  expect(admin.navigate).not.toHaveBeenCalled()
})

test('a window that does not answer is taken there', async () => {
  const shop = openWindow(() => {})
  await startWorker({ windows: [shop] }).tap()
  expect(shop.navigate).toHaveBeenCalledWith(PATH)
})
