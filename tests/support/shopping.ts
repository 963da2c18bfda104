import { expect, expectAccessible } from './browser'

/** Leaves the page on a cart that holds one unit of the product. */
export async function putInCart(page, { id, variantId, name, variants }, locale = 'en') {
  const line = { variantId, productId: id, name: name[locale], price: variants[0].price }
  const cart = JSON.stringify({ version: 1, lines: [{ ...line, quantity: 1 }] })
  await page.goto('/robots.txt')
  await page.evaluate((text) => localStorage.setItem('vitrina.cart', text), cart)
  await page.goto(`/${locale}/cart`, { waitUntil: 'domcontentloaded' })
  await expect(page.getByRole('spinbutton')).toHaveValue('1')
}

/** Passes axe, and nothing scrolls sideways. */
export async function expectUsable(page) {
  await expectAccessible(page)
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)
  expect(overflow).toBeLessThanOrEqual(0)
}

/** Checkout's first step, in English. */
export async function fillContact(page, { name, email, phone }) {
  for (const [label, value] of Object.entries({ 'Full name': name, Email: email, Phone: phone }))
    await page.getByRole('textbox', { name: label, exact: true }).fill(value)
}
