import { shopUrl, succeed } from '../support/api'
import {
  expect,
  expectAccessible,
  PHONE,
  scriptsHaveRun,
  signInBrowser,
  tap,
  test,
  testWithErrors,
} from '../support/browser'
import { createProduct } from '../support/catalog'
import { buy } from '../support/orders'
import { asNew, asOwner } from '../support/people'
import { fakeBrowser } from '../support/push'

test.use({ viewport: PHONE, hasTouch: true })

const untilControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller)
const registrations = (page) =>
  page.evaluate(async () =>
    (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
  )

/** A real subscription would need the browser's own service, so the page gets the fake's. */
async function subscribeAtFake(page) {
  const { publicKey } = await succeed((await asOwner()).get('/staff/push'))
  const browser = await fakeBrowser(publicKey)
  await page.addInitScript((subscription) => {
    let held = null
    PushManager.prototype.getSubscription = async () => held
    PushManager.prototype.subscribe = async () =>
      (held = { ...subscription, unsubscribe: async () => (held = null) })
  }, browser.subscription)
  return browser
}

/** Hands a push to the worker, as the browser would once it had decrypted it. */
async function deliver(page, message) {
  const devtools = await page.context().newCDPSession(page)
  const told = new Promise((resolve) =>
    devtools.on('ServiceWorker.workerRegistrationUpdated', resolve),
  )
  await devtools.send('ServiceWorker.enable')
  const [{ registrationId }] = (await told).registrations
  const push = { origin: shopUrl, registrationId, data: JSON.stringify(message) }
  await devtools.send('ServiceWorker.deliverPushMessage', push)
}

test('a new order is pushed to a phone, and a tap on it opens the order', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['notifications'])
  const browser = await subscribeAtFake(page)
  await signInBrowser(context, await asNew('staff'))
  await page.goto('/admin')
  await tap(page, 'More')
  await page.getByRole('link', { name: 'App and notifications' }).tap()
  await tap(page, 'Turn on notifications')
  await expect(page.getByText('They are on')).toBeVisible()
  await expectAccessible(page)

  const { number } = await buy((await createProduct()).variantId)
  const pushed = async () => (await browser.messages()).find(({ path }) => path.endsWith(number))
  await expect.poll(pushed).toBeDefined()
  await tap(page, 'Turn off')
  await expect(page.getByText('They are on')).toBeHidden()

  await untilControlled(page)
  const [worker] = context.serviceWorkers()
  // Headless Chromium may have nowhere to show one, and nothing can tap it.
  await worker.evaluate(() => {
    registration.showNotification = async (title, options) => (self.shown = { title, ...options })
  })
  await deliver(page, await pushed())
  await expect.poll(() => worker.evaluate(() => self.shown?.title)).toBe(`New order #${number}`)
  await worker.evaluate(() => {
    const notification = { ...self.shown, close() {} }
    dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil() {} }))
  })
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Order #${number}`)
})

testWithErrors(
  'the worker is only for /admin, keeps nothing, and says when there is no signal',
  async ({ page, context }) => {
    await signInBrowser(context)
    await page.goto('/en')
    await scriptsHaveRun(page)
    expect(await registrations(page)).toEqual([])

    await page.goto('/admin')
    await untilControlled(page)
    await page.goto('/admin/orders')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Orders')
    expect(await registrations(page)).toEqual([`${shopUrl}/admin`])
    expect(await page.evaluate(() => caches.keys())).toEqual([])

    await context.setOffline(true)
    await page.reload()
    await expect(page.getByRole('heading')).toHaveText(/^The shop can’t be reached/)
    await context.setOffline(false)
    await page.goto('/en')
    expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull()
  },
)
