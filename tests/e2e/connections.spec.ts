import { ownerLogin } from '../support/api'
import { expect, PHONE, signInBrowser, test } from '../support/browser'
import { MERCADO_PAGO_KEYS } from '../support/fakes/fake-mercado-pago'
import { expectUsable, fillContact } from '../support/shopping'
import { startUnconnectedShop } from '../support/unconnected-shop'

test.use({ viewport: PHONE })

let shop

test.beforeAll(async () => {
  test.setTimeout(240_000)
  shop = await startUnconnectedShop()
})

test.afterAll(() => shop?.stop())

test('an owner connects mail and Mercado Pago, and a shopper pays in months and gets her email', async ({
  page,
  browser,
}) => {
  const mail = await shop.startMail()
  await signInBrowser(page.context(), ownerLogin, shop.url)
  await page.goto(`${shop.url}/admin/settings?tab=connections`)
  const card = (name) => page.getByRole('group', { name, exact: true })
  const form = page.getByRole('dialog')

  async function save(fields) {
    for (const [label, value] of Object.entries({
      ...fields,
      'Your password for this shop': ownerLogin.password,
    }))
      await form.getByLabel(label, { exact: true }).fill(value)
    await form.getByRole('button', { name: 'Test and save' }).click()
  }

  await card('The shop’s email').getByRole('button', { name: 'Connect' }).click()
  const { host, port, user, password, from } = mail.details
  await save({
    Server: host,
    Port: port,
    User: user,
    'Mail password': 'mistyped',
    'Send from': from,
  })
  await expect(form.getByLabel('Mail password')).toHaveAccessibleDescription(/did not accept/)
  await expectUsable(page)
  await save({ 'Mail password': password })
  await expect(card('The shop’s email').getByText('Connected', { exact: true })).toBeVisible()

  await card('Mercado Pago').getByRole('button', { name: 'Connect' }).click()
  await expect(form.getByText(`${shop.url}/api/webhooks/mercado-pago`)).toBeVisible()
  await save({
    'Access Token': MERCADO_PAGO_KEYS.MERCADO_PAGO_ACCESS_TOKEN,
    'Webhook signing secret': MERCADO_PAGO_KEYS.MERCADO_PAGO_WEBHOOK_SECRET,
  })
  await expect(card('Mercado Pago').getByText('Test keys', { exact: true })).toBeVisible()
  await card('Mercado Pago').getByRole('button', { name: 'Test' }).click()
  await expect(page.getByText('It works: Mercado Pago accepted the keys.')).toBeVisible()
  await expectUsable(page)

  await page.getByRole('tab', { name: 'Payment' }).click()
  await expect(card('Interest-free months').getByText(/Your shop bears the fee/)).toBeVisible()
  await page.getByLabel('Offer them through Mercado Pago').check()
  await page.getByRole('button', { name: 'Save Changes' }).click()
  await expect(page.getByText('Changes saved')).toBeVisible()

  const shopper = await browser.newPage({ viewport: PHONE })
  const plan = shopper.getByText('3 interest-free months of MX$396.67')
  await shopper.goto(`${shop.url}/en/products/${shop.product.id}`)
  await expect(plan).toBeVisible()
  await shopper.getByRole('button', { name: 'Add to cart' }).first().click()
  await shopper.getByRole('link', { name: 'Cart, 1 item' }).click()
  await expect(shopper.getByRole('link', { name: 'Checkout' })).toBeVisible()
  await expect(plan).toBeVisible()
  await shopper.getByRole('link', { name: 'Checkout' }).click()
  const email = 'clienta@example.com'
  await fillContact(shopper, { name: 'Test Shopper', email, phone: '5512345678' })
  await shopper.getByRole('radio', { name: /^Mercado Pago.*3 interest-free months/ }).check()
  await shopper.getByRole('button', { name: 'Continue to payment' }).click()
  await shopper.getByRole('button', { name: 'Pay in 3 months' }).click()
  await expect(shopper.getByRole('heading', { name: 'We received your payment' })).toBeVisible()
  await expect(shopper.getByText('3 interest-free months', { exact: true })).toBeVisible()
  await shopper.close()

  await expect
    .poll(() => mail.to(email), { timeout: 20_000 })
    .toContainEqual(
      expect.objectContaining({ secure: true, subject: expect.stringMatching(/payment/i) }),
    )
  await page.goto(`${shop.url}/admin/settings?tab=connections`)
  await expect(card('Mercado Pago').getByText(/^Last webhook:/)).toBeVisible()
})
