import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { scratch } from '../../cli/testing/scratch'
import { ownerLogin, succeed, unique, visitor } from '../support/api'
import { photo, stockOf } from '../support/catalog'
import { waitForEmail } from '../support/mail'
import { address, buy, staffOrder } from '../support/orders'
import { asOwner } from '../support/people'
import { ENGINES } from './engines'
import { DESKTOP, PHONE, Screen } from './screen'

async function signIn(screen: Screen): Promise<void> {
  await screen.go('/admin')
  await screen.type('Correo electrónico', ownerLogin.email)
  await screen.type('Contraseña', ownerLogin.password)
  await screen.look('sign-in')
  await screen.press('Iniciar sesión')
  await screen.sees('antes')
  await screen.look('dashboard')
}

/** Gives its variant's id. */
async function listProduct(screen: Screen, name: string): Promise<string> {
  const file = path.join(scratch(), 'rebozo.jpg')
  await photo().toFile(file)
  await screen.go('/admin/products')
  await screen.sees('piezas')
  await screen.look('products')
  await screen.press('Agregar producto')
  await screen.type('Nombre en español', name)
  await screen.attach('Agregar fotos…', file)
  await screen.sees('Portada')
  await screen.look('product-form')
  await screen.type('Precio', '890.50')
  await screen.type('Existencias', '5')
  await screen.look('product-price')
  await screen.press('Agregar producto')
  await screen.sees('Producto agregado')

  const [{ id }] = (await succeed(visitor.get(`/shop/products?q=${name}`))).items
  const { pictures, variants } = await succeed(visitor.get(`/shop/products/${id}`))
  expect([pictures, variants]).toMatchObject([[{}], [{ price: 890_50, available: 5 }]])
  return variants[0].id
}

async function shipOrder(screen: Screen, variantId: string): Promise<void> {
  await screen.go('/admin/orders')
  await screen.sees('Por confirmar')
  const order = await buy(variantId, 1, { payment: 'transfer', delivery: 'express', address })
  // With no reload.
  await screen.sees(`#${order.number}`)
  await screen.look('orders')
  await screen.press(`Abrir el pedido #${order.number}`)
  await screen.press('Confirmar pago')
  await screen.look('order-payment')
  await screen.press('Sí, ya lo recibí')
  await screen.press('Marcar como enviado')
  await screen.select('Paquetería', 'Estafeta')
  await screen.type('Número de guía…', '80551234')
  await screen.look('order-shipment')
  await screen.press('Confirmar envío')
  await screen.sees('Marcar como entregado')
  await screen.look('order')
  expect(await staffOrder(order)).toMatchObject({
    ...{ status: 'shipped', paymentStatus: 'paid' },
    shipment: { carrier: 'Estafeta', tracking: '80551234' },
  })
}

async function sellAtCounter(screen: Screen, name: string): Promise<void> {
  await screen.go('/admin/sale')
  await screen.search(name)
  await screen.press(`${name}…`)
  await screen.sees('Registrar venta · $890.50')
  await screen.look('counter')
  await screen.press('Registrar venta…')
  await screen.sees('Cobraste $890.50')
  await screen.look('counter-sold')
}

async function receiveGoods(screen: Screen, name: string): Promise<void> {
  await screen.go('/admin/stockroom')
  await screen.search(name)
  await screen.press(`Agregar ${name}`)
  await screen.type('Cantidad…', '4')
  await screen.look('stockroom')
  await screen.press('Recibir 4 piezas')
  await screen.sees('Hacer sus etiquetas')
}

async function answerMessage(screen: Screen): Promise<void> {
  const message = { email: `${unique()}@example.com`, subject: unique('Lavado ') }
  await succeed(visitor.post('/shop/messages', { ...message, name: 'Ana', message: '¿Encoge?' }))
  await screen.go('/admin/messages')
  await screen.press(message.subject)
  await screen.type('Tu respuesta', 'No, con agua fresca.')
  await screen.look('message')
  await screen.press('Guardar sin enviar')
  await screen.sees('Respuesta guardada')
  expect((await waitForEmail(message.email)).text).toContain('No, con agua fresca.')
}

async function readReports(screen: Screen, name: string): Promise<void> {
  await screen.go('/admin/reports')
  await screen.press('Otras fechas')
  await screen.press('Ver cifras')
  await screen.sees('Cobrado')
  await screen.look('reports')
  await screen.go(`/admin/reports?report=products&q=${name}`)
  await screen.sees('$1,781.00')
  await screen.look('reports-products')
}

async function saveSettings(screen: Screen): Promise<void> {
  const hours = unique('De 10 a 19 ')
  await screen.go('/admin/settings')
  await screen.type('general.hours.es', hours)
  await screen.look('settings')
  await screen.press('Guardar cambios')
  await screen.sees('Cambios guardados')
  const { values } = await succeed((await asOwner()).get('/staff/settings'))
  expect(values.general.hours.es).toBe(hours)
}

describe.for([PHONE, DESKTOP])('at $width px', (size) => {
  test.for(ENGINES)('$name: an owner does a day’s work', async (engine) => {
    const name = unique('Rebozo')
    const screen = await Screen.open(engine, size, `admin-${size.width}`)
    await signIn(screen)
    const variantId = await listProduct(screen, name)
    await shipOrder(screen, variantId)
    await sellAtCounter(screen, name)
    await receiveGoods(screen, name)
    expect(await stockOf(variantId)).toEqual({ quantity: 7, moved: 7 })
    await answerMessage(screen)
    await readReports(screen, name)
    await saveSettings(screen)
  })
})
