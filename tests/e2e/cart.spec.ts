import { succeed } from '../support/api'
import { expect, expectAccessible, test } from '../support/browser'
import { createProduct } from '../support/catalog'
import { asOwner } from '../support/people'
import { putInCart } from '../support/shopping'

test('two tabs share one cart, which survives a reload and tells of a new price', async ({
  page,
  context,
}) => {
  const product = await createProduct({ price: 50_000 })
  await putInCart(page, product)
  const other = await context.newPage()
  await other.goto('/es/cart')

  await other.getByRole('button', { name: 'Agregar uno' }).click()
  await expect(page.getByRole('spinbutton')).toHaveValue('2')
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText('MX$1,000.00')

  const variants = [{ id: product.variantId, price: 55_000 }]
  await succeed((await asOwner()).patch(`/staff/products/${product.id}`, { variants }))
  await page.reload()
  await expect(page.getByText('The price changed from MX$500.00 to MX$550.00.')).toBeVisible()
  await expectAccessible(page)

  await page.getByRole('button', { name: /^Remove/ }).click()
  await expect(other.getByText('Tu carrito está vacío')).toBeVisible()
})

test('a full storage still lets the cart be changed', async ({ page }) => {
  await putInCart(page, await createProduct({ price: 50_000 }))
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })

  await page.getByRole('button', { name: 'One more' }).click()

  await expect(page.getByRole('region', { name: 'Summary' })).toContainText('MX$1,000.00')
})
