import { unique } from '../support/api'
import { expect, PHONE, signInBrowser, tap, test } from '../support/browser'
import { createProduct, createSized, photo, stockOf } from '../support/catalog'
import { createDiscount, newBuyer, received, staffOrder } from '../support/orders'
import { expectUsable, putInCart } from '../support/shopping'

test.use({ viewport: PHONE, hasTouch: true, contextOptions: { reducedMotion: 'reduce' } })

const shopperOf = (browser) =>
  browser.newPage({ viewport: PHONE, hasTouch: true, reducedMotion: 'reduce' })

async function addToTicket(page, product) {
  await page.goto('/admin/sale')
  await page.getByRole('searchbox', { name: /Search for a product/ }).fill(product.name.en)
  await tap(page, product.name.en)
}

async function fillContact(page, { name, email, phone }) {
  await page.getByLabel('Nombre completo').fill(name)
  await page.getByRole('textbox', { name: 'Correo' }).fill(email)
  await page.getByRole('textbox', { name: 'Teléfono' }).fill(phone)
}

test('an exchange: the buyer asks for another size, and staff make it at no cost', async ({
  page,
  browser,
}) => {
  const dress = await createSized()
  const { code } = await createDiscount()
  const order = await received([{ variantId: dress.m, quantity: 1 }], { discountCode: code })
  const shopper = await shopperOf(browser)

  await shopper.goto(`/es/orders/${order.token}`)
  await tap(shopper, 'Pedir un cambio o devolución')
  await shopper.getByLabel('Motivo').selectOption('size')
  await shopper.getByLabel('Cuéntanos más').fill('Quiero la L')
  await expectUsable(shopper)
  await tap(shopper, 'Enviar solicitud')
  await expect(shopper.getByRole('heading', { name: 'Recibimos tu solicitud' })).toBeVisible()

  await signInBrowser(page.context())
  await page.goto(`/admin/orders/${order.number}`)
  const dialog = page.getByRole('dialog')
  await expect(page.getByText('Quiero la L')).toBeVisible()
  await tap(page, 'Accept request')
  await tap(dialog, 'Accept')
  await tap(page, 'Change or return')
  await tap(dialog, 'Exchange for another size or color')
  await dialog.getByRole('button', { name: /^L / }).tap()
  await expect(dialog.getByText('There is nothing to collect or to return.')).toBeVisible()
  await expectUsable(page)
  await tap(dialog, 'Confirm change')
  await expect(page.getByRole('region', { name: 'Changes and returns' })).toContainText('(L)')

  await shopper.reload()
  await expect(shopper.getByText(`Se agregó: 1 × ${dress.name.es} (G)`)).toBeVisible()
  await expect(shopper.getByRole('region', { name: 'Resumen' })).toContainText('Total$450.00')
  expect([(await stockOf(dress.m)).quantity, (await stockOf(dress.l)).quantity]).toEqual([5, 4])
  await shopper.close()
})

test('a partial return becomes store credit, which pays part of the next order', async ({
  page,
  browser,
}) => {
  const [vase, lamp] = [await createProduct(), await createProduct({ price: 800_00 })]
  const { code } = await createDiscount()
  const order = await received([{ variantId: vase.variantId, quantity: 3 }], { discountCode: code })
  await signInBrowser(page.context())
  await page.goto(`/admin/orders/${order.number}`)
  const dialog = page.getByRole('dialog')

  await tap(page, 'Change or return')
  await tap(dialog, 'One more')
  await dialog.getByLabel('Reason').selectOption('defect')
  await expect(dialog.getByText(/will be owed MX\$450\.00/)).toBeVisible()
  await tap(dialog, 'Confirm change')
  await expect(page.getByText('A refund of MX$450.00 is due')).toBeVisible()
  await tap(page, 'Give store credit')
  await tap(dialog, 'Create the credit')
  await expect(page.getByText('A refund of MX$450.00 is due')).toBeHidden()
  await expectUsable(page)
  expect((await stockOf(vase.variantId)).quantity).toBe(2)

  const shopper = await shopperOf(browser)
  await shopper.goto(`/es/orders/${order.token}`)
  const credit = await shopper.getByText(/^(\w{4}-){3}\w{4}$/).textContent()
  await expectUsable(shopper)
  await putInCart(shopper, lamp, 'es')
  await shopper.goto('/es/checkout')
  await fillContact(shopper, newBuyer())
  await shopper.getByRole('radio', { name: /Transferencia/ }).check()
  await tap(shopper, 'Usar tarjeta de regalo o saldo a favor')
  await shopper.getByLabel('Código de la tarjeta o del saldo').fill(credit)
  await shopper.keyboard.press('Enter')
  await expect(shopper.getByRole('region', { name: 'Tu pedido' })).toContainText(
    'Falta pagar$350.00',
  )
  await tap(shopper, 'Confirmar pedido')
  await expect(shopper.getByRole('heading', { name: 'Te falta pagar $350.00' })).toBeVisible()
  await shopper.close()
})

test('an apartado is paid in three parts: a deposit, a transfer with its receipt, and a card', async ({
  page,
  browser,
}) => {
  const product = await createProduct({ price: 1200_00 })
  await signInBrowser(page.context())
  const dialog = page.getByRole('dialog')

  await addToTicket(page, product)
  await page.getByLabel('Leaves a deposit').check()
  await page.getByLabel('Deposit', { exact: true }).fill('300')
  await page.getByLabel('Name', { exact: true }).fill(`Ana ${unique()}`)
  await page.getByRole('radio', { name: 'Transfer', exact: true }).check()
  await tap(page, 'Record sale · MX$300.00')
  await expect(page.getByText(/MX\$900\.00 is still to be paid/)).toBeVisible()
  await page.getByRole('link', { name: 'See order' }).tap()
  await expect(page.getByText('MX$900.00 to collect')).toBeVisible()
  const order = await staffOrder({ number: page.url().split('/').at(-1) })

  const shopper = await shopperOf(browser)
  await shopper.goto(`/es/orders/${order.token}`)
  await expect(shopper.getByRole('heading', { name: 'Te falta pagar $900.00' })).toBeVisible()
  await tap(shopper, 'Ya pagué')
  const receipt = { name: 'spei.jpg', mimeType: 'image/jpeg', buffer: await photo().toBuffer() }
  await shopper.getByLabel(/Elige una captura/).setInputFiles(receipt)
  await tap(shopper, 'Enviar comprobante')
  await expect(shopper.getByRole('heading', { name: /revisando tu comprobante/ })).toBeVisible()

  await page.reload()
  await expect(page.getByRole('img', { name: 'Receipt' })).toHaveJSProperty('naturalWidth', 800)
  await tap(page, 'Mark as paid')
  await dialog.getByLabel(/Amount received/).fill('400')
  await expectUsable(page)
  await tap(dialog, 'Yes, I have it')
  await expect(page.getByText('MX$500.00 to collect')).toBeVisible()
  await page.getByRole('link', { name: 'Packing slip' }).tap()
  await expect(page.getByText(/MX\$500\.00 is still to be paid.*Paid MX\$700\.00/)).toBeVisible()

  await shopper.reload()
  await shopper.getByText('Pagar de otra forma').tap()
  await shopper.getByRole('radio', { name: /^Tarjeta/ }).check()
  await tap(shopper, 'Usar esta forma de pago')
  await tap(shopper, 'Pay')
  // A provider returns to the language that the sale was recorded in.
  await expect(shopper.getByRole('heading', { name: 'We received your payment' })).toBeVisible()
  const { payments } = await staffOrder(order)
  expect(payments.map(({ amount }) => amount)).toEqual([300_00, 400_00, 500_00])
  await shopper.close()
})

test('a payment link: staff share it, and the buyer gives her details, chooses shipping and pays', async ({
  page,
  browser,
}) => {
  const product = await createProduct({ stock: 1 })
  await signInBrowser(page.context())
  await addToTicket(page, product)
  await tap(page, 'Share a payment link')
  const toChat = await page.getByRole('link', { name: 'Send on WhatsApp' }).getAttribute('href')
  const [link] = new URL(toChat).searchParams.get('text').match(/http\S+$/)
  await expectUsable(page)
  expect((await stockOf(product.variantId)).quantity).toBe(0)

  const shopper = await shopperOf(browser)
  await shopper.goto(link.replace('/en/', '/es/'))
  await expect(shopper.getByRole('heading', { name: 'Completa tu pedido' })).toBeVisible()
  await fillContact(shopper, { ...newBuyer(), name: 'Lucía Prueba' })
  await shopper.getByRole('textbox', { name: 'Código postal' }).fill('44100')
  await shopper.getByRole('radio', { name: /Envío estándar/ }).check()
  const typed = {
    Calle: 'Juárez',
    'Núm. exterior': '12',
    Colonia: 'Centro',
    'Municipio o alcaldía': 'Guadalajara',
  }
  for (const [label, text] of Object.entries(typed))
    await shopper.getByLabel(label, { exact: true }).fill(text)
  await expect(shopper.getByRole('region', { name: 'Tu pedido' })).toContainText('$599.00')
  await expect(shopper.getByRole('radio', { name: /Pago al recoger/ })).toBeHidden()
  await expectUsable(shopper)
  await shopper.getByRole('radio', { name: /^Tarjeta/ }).check()
  await shopper.getByRole('button', { name: /^Continuar al pago/ }).tap()
  await tap(shopper, 'Pay')

  await expect(shopper.getByRole('heading', { name: '¡Gracias, Lucía!' })).toBeVisible()
  await page.getByRole('link', { name: 'See order' }).tap()
  await expect(page.getByRole('button', { name: 'Mark as shipped' })).toBeVisible()
  await shopper.close()
})

test('a buyer who gave up at Stripe is led to her own order, and changes it', async ({ page }) => {
  const product = await createProduct({ stock: 1 })
  const buyer = newBuyer()
  await putInCart(page, product, 'es')
  const cart = await page.evaluate(() => localStorage.getItem('vitrina.cart'))
  await page.goto('/es/checkout')
  await fillContact(page, buyer)
  await page.getByRole('radio', { name: /^Tarjeta/ }).check()
  await page.getByRole('button', { name: /^Continuar al pago/ }).tap()
  await tap(page, 'Cancel')
  await expect(page.getByText(/Saliste sin terminar/)).toBeVisible()

  // As another tab would have it, which was open on the product.
  await page.evaluate((cart) => localStorage.setItem('vitrina.cart', cart), cart)
  await page.goto('/es/cart')
  await page.getByRole('link', { name: 'Pagarlo o cambiarlo' }).tap()
  await tap(page, 'Cambiar mi pedido')
  await tap(page, 'Sí, cambiarlo')

  await page.locator('#to-checkout').tap()
  await expect(page.getByRole('textbox', { name: 'Correo' })).toHaveValue(buyer.email)
  await expect(page.getByRole('region', { name: 'Tu pedido' })).toContainText('1 × $500.00')
  expect((await stockOf(product.variantId)).quantity).toBe(1)
})
