import { succeed, unique, visitor } from '../support/api'
import { expect, expectAccessible, PHONE, signInBrowser, test } from '../support/browser'
import { photo } from '../support/catalog'
import { waitForEmail } from '../support/mail'
import { address, buy, staffOrder } from '../support/orders'
import { asOwner } from '../support/people'

test.use({ viewport: PHONE, locale: 'es-MX', contextOptions: { reducedMotion: 'reduce' } })

const SIZES = ['CH', 'M', 'G']
const COLORS = ['Blanco', 'Negro']
const PRICE = 89_050
const REFUND = 25_050

const press = (within, name) => within.getByRole('button', { name, exact: true }).click()
const openTab = (page, name) =>
  page.getByRole('navigation', { name: 'Accesos rápidos' }).getByRole('link', { name }).click()

/** Today's four figures as the screen shows them, with sales in centavos. */
async function readFigures(page) {
  await page.goto('/admin?period=today')
  const read = async (name) => {
    const figure = page.getByRole('group', { name, exact: true }).getByRole('paragraph').first()
    return Number((await figure.innerText()).replace(/[$,]/g, ''))
  }
  return {
    sales: Math.round((await read('Ventas totales')) * 100),
    orders: await read('Pedidos'),
    units: await read('Productos'),
    customers: await read('Clientes'),
  }
}

async function listBlouse(page, name) {
  const form = page.getByRole('dialog')
  await openTab(page, 'Productos')
  await press(page, 'Agregar producto')
  await form.getByLabel('Nombre en español').fill(name)
  const buffer = await photo(400, 500).toBuffer()
  const file = (name, buffer) => ({ name, mimeType: 'image/jpeg', buffer })
  const photos = ['frente', 'espalda', 'cuello', 'manga'].map((side) => file(`${side}.jpg`, buffer))
  await form
    .getByLabel('Agregar fotos')
    .setInputFiles([file('rota.jpg', Buffer.from('x')), ...photos])
  await expect(form.getByRole('img', { name: /^Foto \d/ })).toHaveCount(4)
  await expect(form.getByText('«rota.jpg» no es una foto')).toBeInViewport()
  await form.getByLabel('Precio', { exact: true }).fill('890.50')
  for (const choice of ['Tallas y colores', ...SIZES, ...COLORS]) await press(form, choice)
  const counts = form.getByLabel('Existencias', { exact: true })
  await expect(counts).toHaveCount(6)
  for (const count of await counts.all()) await count.fill('4')
  await press(form, 'Agregar producto')
  await expect(form).toBeHidden()
}

async function sellAtTheCounter(page, name) {
  await openTab(page, 'Nueva venta')
  await page.getByRole('heading', { name: 'Nueva venta' }).waitFor()
  await page.getByRole('searchbox', { name: /producto/ }).fill(name)
  await press(page, name)
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Blanco/ })
    .first()
    .click()
  // It takes no tap until it has the price.
  await page.getByRole('button', { name: 'Registrar venta · $890.50' }).click()
  await expect(page.getByText('Cobraste $890.50 y ya se entregó.')).toBeVisible()
}

async function confirmAndShip(page) {
  const dialog = page.getByRole('dialog')
  await expect(page.getByRole('region', { name: 'Entrega' })).toContainText(address.street)
  await press(page, 'Confirmar pago')
  await press(page, 'Sí, ya lo recibí')
  await press(page, 'Marcar como enviado')
  await dialog.getByLabel('Número de guía').fill('8055 1234')
  await press(page, 'Confirmar envío')
  await expect(dialog.getByLabel('Paquetería')).toBeFocused()
  await expect(dialog).toContainText('Completa este campo.')
  await dialog.getByLabel('Paquetería').selectOption('Estafeta')
  await press(page, 'Confirmar envío')
}

async function refundPart(page) {
  const dialog = page.getByRole('dialog')
  await press(page, 'Reembolsar')
  await expect(dialog).toContainText('Tú devuelves el dinero')
  await dialog.getByLabel('Monto').fill('99,999')
  await press(page, 'Confirmar reembolso')
  await expect(dialog).toContainText('no pasar de lo que queda pagado')
  await expectAccessible(page)
  await dialog.getByLabel('Monto').fill('250.50')
  await press(page, 'Confirmar reembolso')
  await expect(dialog).toBeHidden()

  await page.getByLabel('Nota interna').fill('Llegó con un hilo suelto')
  await press(page, 'Agregar nota')
  await expect(page.getByRole('region', { name: 'Historial' }).getByRole('listitem')).toHaveText([
    /Pedido recibido/,
    /Pago confirmado/,
    /Pedido enviado/,
    /Reembolso · \$250\.50/,
    /hilo suelto/,
  ])
}

async function answerMessage(page) {
  const message = { email: `${unique()}@example.com`, subject: unique('Lavado ') }
  await succeed(visitor.post('/shop/messages', { ...message, name: 'Ana', message: '¿Encoge?' }))
  await page.getByRole('banner').getByRole('link', { name: 'Mensajes' }).click()
  await press(page, message.subject)
  await page.getByLabel('Tu respuesta').fill('No, si la lavas en frío.')
  await expectAccessible(page)
  await press(page, 'Guardar sin enviar')
  await expect(page.getByText('Respuesta guardada, sin enviar')).toBeVisible()
  expect((await waitForEmail(message.email)).text).toContain('No, si la lavas en frío.')
}

test('an owner does a day’s work on a phone, and the dashboard adds it up', async ({ page }) => {
  const name = unique('Blusa ')
  const owner = await asOwner()
  await signInBrowser(page.context())
  const before = await readFigures(page)

  await listBlouse(page, name)
  const [{ id }] = (await succeed(owner.get(`/staff/products?q=${name}`))).items
  const blouse = await succeed(visitor.get(`/shop/products/${id}`))
  expect(blouse.pictures).toHaveLength(4)
  expect(blouse.variants).toMatchObject(Array(6).fill({ price: PRICE, available: 4 }))

  await sellAtTheCounter(page, name)

  await openTab(page, 'Pedidos')
  await expect(page.getByRole('link', { name: /Abrir el pedido/ }).first()).toBeVisible()
  const purchase = { payment: 'transfer', delivery: 'express', address }
  const order = await buy(blouse.variants.at(-1).id, 2, purchase)
  // Nobody reloads the list: a new order has ten seconds to show by itself.
  await page
    .getByRole('link', { name: `Abrir el pedido #${order.number}` })
    .click({ timeout: 10_000 })
  await confirmAndShip(page)
  await refundPart(page)
  expect(await staffOrder(order)).toMatchObject({
    status: 'shipped',
    paymentStatus: 'partly-refunded',
    shipment: { carrier: 'Estafeta', tracking: '8055 1234' },
  })

  await answerMessage(page)

  const { shipping } = await succeed(visitor.get('/shop/site'))
  expect(await readFigures(page)).toEqual({
    sales: before.sales + 3 * PRICE + shipping.express - REFUND,
    orders: before.orders + 2,
    units: before.units + 3,
    // The buyer at the counter left no name.
    customers: before.customers + 1,
  })
  const { variants } = await succeed(visitor.get(`/shop/products/${id}`))
  expect(variants.map(({ available }) => available).sort()).toEqual([2, 3, 4, 4, 4, 4])
})
