import { ownerLogin, shopUrl, succeed, unique } from '../support/api'
import { expect, signInBrowser, test } from '../support/browser'
import { createProduct, stockOf } from '../support/catalog'
import { buy } from '../support/orders'
import { asOwner } from '../support/people'

test.use({ locale: 'es-MX' })

for (const host of ['localhost', '127.0.0.1']) {
  test(`under ${host}, a form opened before a sale saves, and leaves the sale and the other language`, async ({
    page,
  }) => {
    const origin = `http://${host}:${new URL(shopUrl).port}`
    const product = await createProduct({ price: 45_000, stock: 5 })
    const name = unique('Renamed ')
    const elsewhere = []
    page.on(
      'request',
      (request) => request.url().startsWith(origin) || elsewhere.push(request.url()),
    )

    const form = `${origin}/cms/collections/products/${product.documentId}?locale=en`
    await page.goto(form)
    await page.waitForURL(`${origin}/admin/login?*`)
    await page.getByLabel('Correo electrónico').fill(ownerLogin.email)
    await page.getByLabel('Contraseña', { exact: true }).fill(ownerLogin.password)
    await page.getByRole('button', { name: 'Iniciar sesión' }).click()
    await page.waitForURL(form)

    await expect(page.locator('form[data-form-ready=true]')).toBeVisible()
    const price = page.locator('#field-variants__0__price')
    await expect(price).toHaveValue('450.00')
    await buy(product.variantId, 2)
    await page.locator('#field-name').fill(name)
    await price.fill('1,190.5')
    await page.getByRole('button', { name: 'Guardar', exact: true }).click()

    const owner = await asOwner()
    await expect
      .poll(() => succeed(owner.get(`/staff/products/${product.id}`)))
      .toMatchObject({ name: { es: product.name.es, en: name }, variants: [{ price: 119_050 }] })
    expect(await stockOf(product.variantId)).toEqual({ quantity: 3, moved: 3 })
    expect(elsewhere.filter((url) => url.startsWith('http'))).toEqual([])
  })
}

test('an order shows in the CMS, in pesos, and cannot be edited there', async ({
  page,
  context,
}) => {
  const product = await createProduct({ price: 123_450 })
  const { number } = await buy(product.variantId)
  await signInBrowser(context)

  await page.goto('/cms/collections/orders')
  const row = page
    .getByRole('row')
    .filter({ has: page.getByRole('link', { name: String(number), exact: true }) })
  await expect(row).toContainText('$1,234.50')
  await row.getByRole('link').first().click()

  await expect(page.locator('#field-lines__0__name')).toHaveValue(product.name.es)
  await expect(page.locator('#field-total')).toBeDisabled()
})
