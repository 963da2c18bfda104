import { newEmail } from '../support/accounts'
import { expect, test } from '../support/browser'
import { createProduct, stockOf } from '../support/catalog'
import { waitForEmail } from '../support/mail'
import { buy, createDiscount } from '../support/orders'
import { expectUsable, putInCart } from '../support/shopping'

async function fill(page, values) {
  for (const [label, value] of Object.entries(values))
    await page.getByRole('textbox', { name: label, exact: true }).fill(value)
}

async function tabTo(page, target, key = 'Tab') {
  await expect(target).toBeVisible()
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break
    await page.keyboard.press(key)
  }
  await expect(target).toBeFocused()
}

test('delivery paid by transfer, in Spanish on a small phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 })
  await putInCart(page, await createProduct(), 'es')
  await expect(page.getByText('Confirmando precios')).toBeHidden()
  await expectUsable(page)
  await page.getByRole('link', { name: 'Finalizar compra' }).click()
  await page.getByRole('radio', { name: /Envío exprés/ }).check()
  await expect(page.getByRole('radio', { name: /Pago al recoger/ })).toBeHidden()
  await page.getByRole('radio', { name: /Transferencia/ }).check()
  await page.getByRole('checkbox', { name: /Necesito factura/ }).check()
  await page.getByLabel('Código de descuento').fill((await createDiscount()).code)
  await page.getByRole('button', { name: 'Aplicar' }).click()
  await expect(page.getByText(/Aplicamos el código/)).toBeVisible()

  await page.getByRole('button', { name: 'Confirmar pedido' }).click()
  await expect(page.getByLabel('Nombre completo')).toBeFocused()
  await expectUsable(page)

  await fill(page, {
    'Nombre completo': 'Clienta de prueba',
    'Correo electrónico': 'clienta@example.com',
    Teléfono: '044 55 1234 5678',
    Calle: 'Calle de Ejemplo',
    'Núm. exterior': 'S/N',
    Colonia: 'Centro',
    'Código postal': '02860',
    'Municipio o alcaldía': 'Azcapotzalco',
    'Nombre o razón social': 'Clienta de prueba',
    RFC: 'xaxx 010101 000',
    'Código postal fiscal': '02860',
  })
  await page.getByLabel('Régimen fiscal').selectOption('612')
  await page.getByLabel('Uso del CFDI').selectOption('G03')
  await page.getByRole('combobox', { name: 'Estado' }).selectOption('Ciudad de México')
  await page.reload()
  const total = await page.getByRole('definition').last().innerText()
  await page.getByRole('button', { name: 'Confirmar pedido' }).click()

  await expect(page.getByRole('heading', { name: '¡Gracias, Clienta!' })).toBeVisible()
  await expect(page.getByText('02860 Azcapotzalco, Ciudad de México')).toBeVisible()
  await expect(page.getByText('XAXX010101000 · 02860')).toBeVisible()
  await expect(page.getByText('-$50.00')).toBeVisible()
  await expect(page.getByText(/^\d{18}$/)).toBeVisible()
  await expect(page.locator('dt:text-is("Monto") + dd')).toHaveText(total)
  await page.reload()
  await expectUsable(page)
})

test('pickup paid in store, by keyboard alone', async ({ page }) => {
  const product = await createProduct({ stock: 5 })
  await page.goto(`/en/products/${product.id}`)
  for (const [target, key] of [
    [page.getByRole('button', { name: 'Add to cart' }).first()],
    // The notice's own link may be gone before Tab reaches it.
    [page.getByRole('link', { name: 'Cart, 1 item' }), 'Shift+Tab'],
    [page.getByRole('link', { name: 'Checkout' })],
  ]) {
    await tabTo(page, target, key)
    await page.keyboard.press('Enter')
  }
  await tabTo(page, page.getByLabel('Full name'))
  for (const text of ['Test Shopper', 'shopper@example.com', '5512345678']) {
    await page.keyboard.type(text)
    await page.keyboard.press('Tab')
  }
  await tabTo(page, page.getByRole('group', { name: 'Payment' }).getByRole('radio').first())
  // The list wraps around, and ends with pickup and WhatsApp.
  await page.keyboard.press('ArrowUp')
  await page.keyboard.press('ArrowUp')
  await expectUsable(page)
  await tabTo(page, page.getByRole('button', { name: 'Place order' }))
  await page.keyboard.press('Enter')

  await expect(page.getByText(/You pay MX\$500\.00 at the store/)).toBeVisible()
  await expectUsable(page)
  expect((await stockOf(product.variantId)).quantity).toBe(4)
})

test('a reload while the last unit is being ordered ends on that same order', async ({ page }) => {
  const product = await createProduct({ stock: 1 })
  await putInCart(page, product)
  await page.getByRole('link', { name: 'Checkout' }).click()
  await fill(page, { 'Full name': 'Test Shopper', Email: 'a@example.com', Phone: '5512345678' })
  await page.getByRole('radio', { name: /Bank transfer/ }).check()
  // The shop gets the order, and the page never gets the answer.
  let withhold
  const withheld = new Promise((resolve) => (withhold = resolve))
  await page.route('**/api/shop/orders', async (route) => withhold(await route.fetch()), {
    times: 1,
  })

  await page.getByRole('button', { name: 'Place order' }).dblclick()
  const { token } = await (await withheld).json()
  await page.reload()

  await expect(page).toHaveURL(`/en/orders/${token}`)
  await page.goto('/en/cart')
  await expect(page.getByText('Your cart is empty')).toBeVisible()
})

test('a guest with a broken link has it sent again', async ({ page }) => {
  const customer = { name: 'Test Shopper', email: newEmail(), phone: '5512345678' }
  const { number, token } = await buy((await createProduct()).variantId, 1, { customer })
  await page.goto('/en/orders/broken')
  await page.getByRole('main').getByRole('link', { name: 'Find my order' }).click()
  await fill(page, { Email: customer.email, 'Order number (optional)': `#${number}` })
  await expectUsable(page)
  await page.getByRole('button', { name: 'Send the link' }).click()

  await expect(page.getByRole('heading', { name: 'We can’t send email yet' })).toBeVisible()
  const { links } = await waitForEmail(customer.email, /link/i)
  expect(links.join()).toContain(`/orders/${token}`)
})
