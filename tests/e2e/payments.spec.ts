import { newEmail } from '../support/accounts'
import { succeed } from '../support/api'
import { expect, signInBrowser, test } from '../support/browser'
import { createProduct, stockOf } from '../support/catalog'
import { act, buy, staffOrder } from '../support/orders'
import { atProvider, orderBy, paidOrder } from '../support/payments'
import { expectUsable, putInCart } from '../support/shopping'

// Transfers and paying at pickup are in checkout.spec.ts.
test.use({ viewport: { width: 360, height: 740 } })

const button = (page, name) => page.getByRole('button', { name, exact: true })
const heading = (page, name) => page.getByRole('heading', { name })

async function checkOut(page, method) {
  const product = await createProduct({ stock: 5 })
  await putInCart(page, product)
  await page.getByRole('link', { name: 'Checkout' }).click()
  await page.getByLabel('Full name').fill('Test Shopper')
  await page.getByRole('textbox', { name: 'Email' }).fill(newEmail())
  await page.getByRole('textbox', { name: 'Phone' }).fill('5512345678')
  await page.getByRole('radio', { name: method }).check()
  await button(page, /Place order|Continue to payment/).click()
  return product
}

async function providerPage(page) {
  await page.waitForURL(/\/pay\//)
  return page.url()
}

test('by card: Back from the provider leads to the order, which is then paid', async ({ page }) => {
  // Back returns to where the page was scrolled, and a quick provider leaves it no time to move.
  await page.addInitScript(() =>
    addEventListener('beforeunload', () => sessionStorage.setItem('leftAt', String(scrollY))),
  )
  const { variantId } = await checkOut(page, /^Card · Apple Pay · Google Pay/)
  await providerPage(page)

  await page.goBack()
  expect(await page.evaluate(() => sessionStorage.getItem('leftAt'))).toBe('0')
  await expect(heading(page, 'Your order is set aside')).toBeInViewport()
  await expectUsable(page)
  await button(page, 'Pay MX$500.00').click()
  // Without a webhook, only the page's own check can learn of the payment.
  await atProvider(await providerPage(page), 'hold')
  await button(page, 'Pay').click()

  await expect(heading(page, 'We received your payment')).toBeVisible()
  await expectUsable(page)
  expect((await stockOf(variantId)).quantity).toBe(4)
})

test('by PayPal', async ({ page }) => {
  await checkOut(page, /^PayPal/)
  await button(page, 'Pay').click()

  await expect(heading(page, 'We received your payment')).toBeVisible()
})

test('at OXXO: the voucher is on the page, which learns of the payment by itself', async ({
  page,
}) => {
  await checkOut(page, /^Cash at OXXO/)
  const payment = await providerPage(page)
  await button(page, 'Pay').click()
  const voucher = page.getByRole('link', { name: 'Open my OXXO voucher' })
  await expect(voucher).toHaveAttribute('href', payment.replace('/pay/', '/voucher/'))
  await expectUsable(page)

  await atProvider(payment, 'settle')

  await expect(heading(page, 'We received your payment')).toBeVisible()
})

test('by Mercado Pago, in cash: the voucher is on the page', async ({ page }) => {
  await checkOut(page, /^Mercado Pago/)
  await button(page, 'Pay in cash').click()

  await expect(page.getByRole('link', { name: 'Open my payment voucher' })).toHaveAttribute(
    'href',
    /\/voucher\//,
  )
  await expectUsable(page)
})

test('an owner records a lost dispute, and says that it is the refund she had noted', async ({
  page,
  context,
}) => {
  const order = await paidOrder('card')
  await order.at('dispute')
  await order.at('send')
  await succeed(act(order, 'refund', { amount: order.total, manual: true }))
  await signInBrowser(context)
  await page.goto(`/admin/orders/${order.number}`)

  await button(page, 'Record the outcome').click()
  await page.getByRole('radio', { name: /^We lost/ }).check()
  await expectUsable(page)
  await button(page, 'Save the outcome').click()
  await button(page, 'Once: it is the same one').click()
  await button(page, 'Count only one').click()

  await expect(page.getByText(/^No longer counts/)).toBeVisible()
  await expectUsable(page)
  expect(await staffOrder(order)).toMatchObject({ amountRefunded: order.total, inDoubt: false })
})

test('an owner accepts a payment of another amount, and the rest is left to collect', async ({
  page,
  context,
}) => {
  const order = await orderBy('card')
  await order.at('change', { amount: 400_00 })
  for (const step of ['pay', 'send']) await order.at(step)
  await signInBrowser(context)
  await page.goto(`/admin/orders/${order.number}`)

  await expect(
    page.getByText('The provider reports MX$400.00, and we asked for MX$500.00'),
  ).toBeVisible()
  await expectUsable(page)
  await button(page, 'The money did come').click()
  await button(page, 'Count this payment').click()
  await expect(page.getByText(/no real money came/)).toBeVisible()
  expect(await staffOrder(order)).toMatchObject({ amountPaid: 400_00, due: 100_00 })
})

test('on WhatsApp: the order holds its stock, and is written out in the link', async ({ page }) => {
  const { variantId, name } = await checkOut(page, /^Arrange on WhatsApp/)

  const link = page.getByRole('link', { name: 'Send order on WhatsApp' })
  const { host, searchParams } = new URL(await link.getAttribute('href'))
  expect(host).toBe('wa.me')
  expect(searchParams.get('text')).toContain(`1 × ${name.en}: MX$500.00`)
  expect(searchParams.get('text')).toMatch(/Test Shopper.*#\d+.*Total: MX\$500\.00/s)
  expect((await stockOf(variantId)).quantity).toBe(4)
})

test('a declined payment is made another way, and Back from it claims no payment', async ({
  page,
}) => {
  await page.goto((await orderBy('paypal', { locale: 'en' })).paymentUrl)
  await button(page, 'Decline').click()
  await expect(page.getByText(/The payment did not go through/)).toBeVisible()

  await page.getByText('Pay another way').click()
  await page.getByRole('radio', { name: /^Card/ }).check()
  await button(page, 'Use this payment method').click()
  await providerPage(page)
  await page.goBack()
  await expect(button(page, 'Pay MX$500.00')).toBeVisible()
  await expect(page.getByText(/do not pay again/)).toBeHidden()

  await page.getByText('Pay another way').click()
  await page.getByRole('radio', { name: /Bank transfer/ }).check()
  await expectUsable(page)
  await button(page, 'Use this payment method').click()

  await expect(button(page, 'Copy CLABE')).toBeVisible()
})

for (const payment of ['card', 'paypal', 'mercado-pago'])
  test(`a tab that closes right after paying by ${payment} leaves a paid order`, async ({
    page,
  }) => {
    const { variantId } = await createProduct()
    const order = await buy(variantId, 1, { payment })
    await page.goto(order.paymentUrl)
    // The provider takes the payment, and its answer never reaches the tab.
    await page.route(order.paymentUrl, async (route) => {
      await route.fetch({ maxRedirects: 0 })
      await page.close()
    })

    const closed = page.waitForEvent('close')
    await button(page, 'Pay').dispatchEvent('click')
    await closed

    await expect.poll(async () => (await staffOrder(order)).paymentStatus).toBe('paid')
  })
