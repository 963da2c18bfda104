import { expect, expectAccessible, PHONE, signInBrowser, test } from '../support/browser'
import { createProduct } from '../support/catalog'
import { address, buy, staffOrder } from '../support/orders'

test.use({ viewport: PHONE, locale: 'es-MX' })

test('an owner confirms a transfer, ships it and refunds part, on a phone', async ({ page }) => {
  const { variantId } = await createProduct({ price: 150_000 })
  const order = await buy(variantId, 1, { payment: 'transfer', delivery: 'standard', address })
  const dialog = page.getByRole('dialog')
  const press = (name) => page.getByRole('button', { name, exact: true }).click()
  await signInBrowser(page.context())
  await page.goto(`/admin/orders?q=${order.number}`)
  await page.getByRole('link', { name: `Abrir el pedido #${order.number}` }).click()
  await expect(page.getByRole('region', { name: 'Entrega' })).toContainText(address.street)

  await press('Confirmar pago')
  await press('Sí, ya lo recibí')
  await press('Marcar como enviado')
  await dialog.getByLabel('Número de guía').fill('8055 1234')
  await press('Confirmar envío')
  await expect(dialog.getByLabel('Paquetería')).toBeFocused()
  await expect(dialog).toContainText('Completa este campo.')
  await dialog.getByLabel('Paquetería').fill('Estafeta')
  await press('Confirmar envío')

  await press('Reembolsar')
  await expect(dialog).toContainText('Tú devuelves el dinero')
  await dialog.getByLabel('Monto').fill('99,999')
  await press('Confirmar reembolso')
  await expect(dialog).toContainText('no pasar de lo que queda pagado')
  await expectAccessible(page)
  await dialog.getByLabel('Monto').fill('250.50')
  await press('Confirmar reembolso')
  await expect(dialog).toBeHidden()

  await page.getByLabel('Nota interna').fill('Llegó con un hilo suelto')
  await press('Agregar nota')
  await expect(page.getByRole('region', { name: 'Historial' }).getByRole('listitem')).toHaveText([
    /Pedido recibido/,
    /Pago confirmado/,
    /Pedido enviado/,
    /Reembolso · \$250\.50/,
    /hilo suelto/,
  ])
  await expectAccessible(page)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width)
  expect(await staffOrder(order)).toMatchObject({
    status: 'shipped',
    paymentStatus: 'partly-refunded',
    amountRefunded: 25_050,
    shipment: { carrier: 'Estafeta', tracking: '8055 1234' },
  })
})
