import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { chromium, test, type BrowserContext, type Page } from '@playwright/test'
import { addDays, todayIn } from '@vitrina/shared/platform/shop-days'
import { ROOT } from '../../cli/bootstrap/paths.js'
import { stopAllChildren } from '../../cli/system/child'
import { freePort } from '../../cli/system/ports'
import { newEmail } from '../support/accounts'
import { ownerLogin, succeed, visitor } from '../support/api'
import { expect } from '../support/browser'
import { stockOf } from '../support/catalog'
import { address, buyerOrder, staffOrder } from '../support/orders'
import { asOwner, signIn } from '../support/people'
import { mailServer } from '../support/smtp'
import { codeOf } from '../support/two-factor'
import * as release from './use-release'
import { CUSTOMER, placeOrder, press, SHAWL, WORDING } from './use-release'
import { checkOutRelease, hasRelease, RELEASE, start } from './versions'

// One story, in order: the release is used and stopped, and this version starts on its data folder.
test.describe.configure({ mode: 'serial' })

const isSkipped = !hasRelease()
if (isSkipped) console.log(`Skipped: this checkout's git history has no commit ${RELEASE}.`)
test.skip(isSkipped)

const LATE_BUYER = { name: 'Ana Prueba', email: newEmail() }
const mail = mailServer(await freePort())
const browsers = new Map<string, BrowserContext>()
const pageErrors: string[] = []
let folder, shop, order, before
let owner: Page, customer: Page, guest: Page, waiting: Page

/** Closes the person's browser, if it is open, and opens it on the same profile. */
async function openBrowser(person: string) {
  await browsers.get(person)?.close()
  const browser = await chromium.launchPersistentContext(path.join(folder, person))
  browser.on('weberror', (failure) => pageErrors.push(`${person}: ${failure.error()}`))
  browsers.set(person, browser)
  return browser.newPage()
}

/** The last 180 days, which hold all of the demo's orders. */
const today = todayIn('America/Mexico_City')
const PERIOD = `from=${addDays(today, -180)}&to=${addDays(today, 1)}`

async function readShop() {
  const staff = await asOwner()
  const list = async (name, query) => (await succeed(staff.get(`/${name}?depth=0&${query}`))).docs
  const { figures, catalogSize } = await succeed(staff.get(`/staff/dashboard?${PERIOD}`))
  const levels = await list('stock-levels', 'pagination=false&sort=id')
  const pictures = await list('media', 'pagination=false&sort=id')
  return {
    ...{ figures, catalogSize },
    stock: levels.map(({ variantId, quantity }) => [variantId, quantity]),
    pictures: pictures.map(({ url }) => url),
  }
}

test.beforeAll(async () => {
  test.setTimeout(test.info().project.timeout)
  folder = mkdtempSync(path.join(tmpdir(), 'vitrina-upgrade-'))
  const variables = {
    ...{ PORT: process.env.UPGRADE_PORT, DATA_DIR: path.join(folder, 'data') },
    ...{ OWNER_EMAIL: ownerLogin.email, OWNER_PASSWORD: ownerLogin.password },
    ...{ SMTP_URL: mail.url, MAIL_FROM: 'hola@tienda.example' },
  }
  await mail.start()
  const checkout = path.join(folder, 'release')
  checkOutRelease(checkout)
  const released = await start(checkout, variables)

  shop = await release.setUpShop(await openBrowser('owner'))
  customer = await openBrowser('customer')
  await release.makeAccount(customer, mail)
  // From here on every email waits in the queue.
  await mail.stop()
  await release.addToCart(customer, shop.shawl)
  await release.fillCheckout(customer)
  const token = await placeOrder(customer)
  order = { ...(await buyerOrder({ token })), token }

  guest = await openBrowser('guest')
  for (const page of [customer, guest]) {
    await release.addToCart(page, shop.shawl)
    await release.addToCart(page, shop.shawl, 2)
    await release.addToWishlist(page, shop.wished)
  }
  waiting = await openBrowser('waiting')
  await release.addToCart(waiting, shop.shawl)
  await release.fillCheckout(waiting, LATE_BUYER)
  before = await readShop()

  for (const person of ['owner', 'customer', 'guest']) await browsers.get(person).close()
  await released.stop()
  await start(ROOT, variables)
  await mail.start()
  owner = await openBrowser('owner')
  customer = await openBrowser('customer')
  guest = await openBrowser('guest')
})

test.afterEach(() => expect(pageErrors.splice(0)).toEqual([]))

test.afterAll(async () => {
  for (const browser of browsers.values()) await browser.close()
  await Promise.all([stopAllChildren(), mail.stop()])
  rmSync(folder, { recursive: true, force: true })
})

test('the figures, the stock and every picture are as they were', async ({ request }) => {
  expect(before.figures.orders).toBeGreaterThan(80)
  expect(await readShop()).toEqual(before)
  for (const url of before.pictures) await expect(await request.get(url), url).toBeOK()
  const money = await succeed((await asOwner()).get(`/staff/reports/money?${PERIOD}`))
  expect(money.received - money.refunded).toBe(before.figures.sales)
})

test('a cart and a wishlist are still in the browser, with an account or without', async () => {
  for (const page of [customer, guest]) {
    await page.goto('/en/cart')
    await expect(page.getByRole('spinbutton')).toHaveValue('2')
    await expect(page.getByRole('region', { name: 'Summary' })).toContainText('MX$2,381.00')
    const picture = page.locator('main img[src*=shawl]')
    await expect(picture).not.toHaveJSProperty('naturalWidth', 0)
    await page.goto('/en/wishlist')
    await expect(page.getByRole('link', { name: shop.wished.name.en })).toBeVisible()
  }
})

test('the customer is still signed in, with her address and her order', async () => {
  await customer.goto('/en/account')
  await customer.getByRole('link', { name: new RegExp(`Order.*${order.number}`) }).click()
  await expect(customer.getByText(/^\d{18}$/)).toBeVisible()
  const { number, total, payBy } = order
  expect(Date.parse(payBy)).toBeGreaterThan(Date.now())
  expect(await buyerOrder(order)).toMatchObject({ number, total, payBy, paymentStatus: 'awaiting' })

  const { account } = await succeed((await signIn(CUSTOMER)).get('/shop/account'))
  expect(account.addresses).toMatchObject([address])
})

test('what was queued is sent, or still waits for its day', async () => {
  const subjects = () => mail.to(CUSTOMER.email).map(({ subject }) => subject)
  // The wait between tries has doubled all through the upgrade.
  await expect.poll(subjects, { timeout: 16 * 60_000 }).toHaveLength(2)
  expect(subjects()[1]).toContain(String(order.number))
  const { schedules } = await succeed((await asOwner()).get('/staff/schedules'))
  expect(schedules).toMatchObject([
    { article: shop.post, at: expect.stringMatching(/^2099/), failure: null },
  ])
})

test('the owner is still signed in, takes the order’s payment and ships it', async () => {
  await owner.goto(`/admin/orders/${order.number}`)
  await press(owner, 'Mark as paid')
  await press(owner, /^Yes/)
  await press(owner, 'Mark as shipped')
  await owner.getByRole('dialog').getByLabel('Carrier').selectOption('Estafeta')
  await owner.getByLabel('Tracking number').fill('80551234')
  await press(owner, /^Confirm/)
  await expect
    .poll(() => staffOrder(order))
    .toMatchObject({ status: 'shipped', paymentStatus: 'paid' })
  expect((await readShop()).figures.sales).toBe(before.figures.sales + order.total)
})

test('a checkout that was open all along places its order, and her email leads to it', async () => {
  await press(waiting, 'Place order')
  // The release's scripts can't open the order's page, and reload the checkout.
  await expect(waiting.getByText(WORDING)).toBeVisible()
  await expect.poll(() => mail.to(LATE_BUYER.email)).toHaveLength(1)
  await waiting.goto(mail.to(LATE_BUYER.email)[0].text.match(/http\S+\/orders\/\S+/)[0])
  await expect(waiting.getByRole('heading', { name: 'Thank you, Ana!' })).toBeVisible()
})

test('the kept cart is bought, and the stock adds up', async () => {
  await customer.goto('/en/checkout')
  await customer.getByRole('textbox', { name: 'Phone' }).fill(CUSTOMER.phone)
  await customer.getByRole('radio', { name: /Standard/ }).check()
  await customer.getByRole('radio', { name: /Bank transfer/ }).check()
  expect(await buyerOrder({ token: await placeOrder(customer) })).toMatchObject({
    address,
    lines: [{ quantity: 2, total: 2 * SHAWL.price }],
  })
  const left = SHAWL.stock - 4
  expect(await stockOf(shop.shawl.variantId)).toEqual({ quantity: left, moved: left })
})

test('the owner’s second step is still asked, and takes her app and her recovery codes', async () => {
  const { key, recoveryCodes } = shop.secondStep
  expect((await visitor.post('/users/login', ownerLogin)).status).toBeGreaterThanOrEqual(400)
  await release.signInAsOwner(await openBrowser('another phone'), recoveryCodes[0])
  await release.signInAsOwner(await openBrowser('a third'), codeOf(key, 1))
})

test('the release’s demo can be removed, and leaves what is hers', async () => {
  const staff = await asOwner()
  await succeed(staff.post('/staff/demo/remove', { confirm: true }))
  expect(await readShop()).toMatchObject({
    catalogSize: 2,
    figures: { orders: 3, sales: order.total },
    pictures: [expect.stringContaining('shawl')],
  })
})
