import { expect } from './browser'

/** Leaves the page on a cart that holds one unit of the product. */
export async function putInCart(page, { id, variantId, name, variants }, locale = 'en') {
  const line = { variantId, productId: id, name: name[locale], price: variants[0].price }
  const cart = JSON.stringify({ version: 1, lines: [{ ...line, quantity: 1 }] })
  await page.goto(`/${locale}/cart`)
  await page.evaluate((text) => localStorage.setItem('vitrina.cart', text), cart)
  await page.reload()
  await expect(page.getByRole('spinbutton')).toHaveValue('1')
}
