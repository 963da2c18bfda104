import { ownerLogin, unique } from '../support/api'
import { expect, expectAccessible, PHONE, test } from '../support/browser'
import { photo } from '../support/catalog'

test('an owner lists a product, a shopper orders it, and the owner sees the order', async ({
  page: owner,
  browser,
}) => {
  const mark = unique()
  const name = { es: `Rebozo ${mark}`, en: `Shawl ${mark}` }
  await owner.setViewportSize(PHONE)

  await owner.goto(`/admin/products?q=${mark}`)
  await owner.getByLabel('Email').fill(ownerLogin.email)
  await owner.getByLabel('Password', { exact: true }).fill(ownerLogin.password)
  await expectAccessible(owner)
  await owner.getByRole('button', { name: 'Sign in' }).click()
  await expect(owner.getByText('No products found')).toBeVisible()

  await owner.getByRole('button', { name: 'Add Product' }).click()
  const form = owner.getByRole('dialog')
  await form.getByLabel('Name in Spanish').fill(name.es)
  await form.getByLabel('Name in English').fill(name.en)
  const file = { name: 'shawl.jpg', mimeType: 'image/jpeg', buffer: await photo().toBuffer() }
  await form.getByLabel('Add photos').setInputFiles(file)
  await expect(form.getByRole('img', { name: 'Photo 1' })).toBeVisible()
  await form.getByLabel('Price', { exact: true }).fill('1,190.50')
  await form.getByLabel('Stock', { exact: true }).fill('3')
  await form.getByRole('button', { name: 'Add Product' }).click()
  const row = owner.getByRole('row', { name: name.en })
  await expect(row).toContainText('3 units')
  await owner.getByRole('link', { name: 'Orders' }).click()
  await owner.getByRole('searchbox', { name: /^Order/ }).fill(mark)
  await expect(owner.getByText('No orders found')).toBeVisible()

  const shopper = await browser.newPage()
  for (const locale of ['es', 'en']) {
    await shopper.goto(`/${locale}/products?q=${encodeURIComponent(name[locale])}`)
    await shopper.getByRole('link', { name: name[locale] }).first().click()
    await expect(shopper.getByRole('heading', { level: 1 })).toHaveText(name[locale])
  }
  await expect(shopper.locator('main img').first()).toHaveAttribute('src', /shawl/)
  await shopper.getByRole('button', { name: 'Add to cart' }).first().click()
  await expect(shopper.getByRole('link', { name: 'Cart, 1 item' })).toBeVisible()
  await shopper.goto('/en/checkout')
  await shopper.getByLabel('Full name').fill('Test buyer')
  await shopper.getByRole('textbox', { name: 'Email' }).fill(`${mark}@example.com`)
  await shopper.getByRole('textbox', { name: 'Phone' }).fill('5512345678')
  await shopper.getByRole('radio', { name: /Store pickup/ }).check()
  await shopper.getByRole('radio', { name: /Pay at pickup/ }).check()
  await shopper.getByRole('button', { name: 'Place order' }).click()
  await expect(shopper.getByRole('heading', { name: 'Thank you, Test!' })).toBeVisible()
  await shopper.close()

  await expect(owner.getByRole('row', { name: mark })).toContainText('1,190.50')
  await owner.goto(`/admin/products?q=${mark}`)
  await expect(row).toContainText('2 units')
})
