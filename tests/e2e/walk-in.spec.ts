import { unique } from '../support/api'
import { expect, PHONE, rowOf, signInBrowser, tap, test } from '../support/browser'
import { createProduct } from '../support/catalog'
import { sell } from '../support/counter'
import { newBuyer, staffOrder } from '../support/orders'
import { expectUsable } from '../support/shopping'

test.use({ viewport: PHONE, hasTouch: true })
test.beforeEach(({ context }) => signInBrowser(context))

test('a walk-in asks for her invoice from the ticket, and is later merged with her other record', async ({
  page,
}) => {
  const { variantId } = await createProduct()
  const [customer, name] = [newBuyer(), unique('Ana ')]
  const sale = await staffOrder(await sell(variantId, { customer: { name, phone: '5512345678' } }))
  await sell(variantId, { customer })
  const dialog = page.getByRole('dialog')

  await page.goto(`/admin/orders/${sale.number}`)
  await tap(page, 'Receipt')
  const chat = new URL(await dialog.getByRole('link', { name: /WhatsApp/ }).getAttribute('href'))
  expect(chat.pathname).toBe('/525512345678')
  await page.goto(/Pide tu factura: (\S+)/.exec(chat.searchParams.get('text'))[1])
  await expect(dialog.getByLabel('RFC')).toBeVisible()

  await page.context().addCookies([{ name: 'locale', value: 'en', url: process.env.SHOP_URL }])
  await page.goto(`/admin/customers/${sale.customerId}`)
  await tap(page, 'Add an email')
  await dialog.getByLabel('Email').fill(customer.email)
  await dialog.locator('button[type=submit]').tap()
  await expect(dialog.getByText(/^Another record has that email/)).toBeVisible()
  await tap(dialog, 'Cancel')
  await tap(page, 'Merge with another record')
  await dialog.getByRole('searchbox').fill(customer.email)
  await tap(dialog, new RegExp(customer.email))
  await expectUsable(page)
  await tap(dialog, 'Merge the records')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(customer.name)
  await expect(rowOf(page, 'Orders')).toHaveText('2')
})
