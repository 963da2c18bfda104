import { Key } from 'selenium-webdriver'
import { expect, onTestFinished, test } from 'vitest'
import { createPhoto, createSized, stockOf } from '../support/catalog'
import { succeed } from '../support/api'
import { address, buyerOrder, newBuyer } from '../support/orders'
import { asOwner } from '../support/people'
import { endPromotions, putOnSale } from '../support/promotions'
import { ENGINES } from './engines'
import { PHONE, Screen } from './screen'

async function browse(screen: Screen): Promise<void> {
  await screen.go('/')
  await screen.look('home')
  await screen.press('Menú')
  await screen.look('menu')
  await screen.press('Colecciones')
  await screen.press('Días de sol…')
  await screen.sees('Lino, palma y huaraches')
  await screen.look('collection')

  await screen.go('/blog')
  await screen.look('blog')

  await screen.go('/products')
  await screen.press('Filtros')
  await screen.choose('Ofertas')
  await screen.look('filters')
  await screen.press('Ver 12…')
  await screen.select('Ordenar por', 'Precio: menor…')
  await expect.poll(() => screen.driver.getCurrentUrl()).toContain('onSale=true&sort=price-low')
  await screen.look('on-sale')

  await screen.press('Buscar')
  await screen.type('Buscar productos', 'sueter')
  await screen.sees('Suéter de algodón')
  await screen.look('search')
  await screen.press('Suéter de algodón…')
  await screen.sees('Agregar a favoritos')
  await screen.reload()
  await screen.look('product')
  await screen.press('Ampliar foto 1…')
  await screen.look('photo')
  await screen.press('Cerrar')
}

async function addSizeM(screen: Screen, name: string): Promise<void> {
  await screen.press('Buscar')
  await screen.type('Buscar productos', name + Key.ENTER)
  await screen.sees('Resultados para')
  await screen.press(name)
  await screen.sees('Agregar a favoritos')
  await screen.reload()
  await screen.choose('M')
  await screen.press('Agregar al carrito')
  await screen.sees('Se agregó a tu carrito')
  await screen.look('added')
  await screen.press('Ver carrito')
  await screen.sees('Subtotal')
}

async function fillContact(screen: Screen): Promise<void> {
  const { name, email, phone } = newBuyer()
  await screen.press('Finalizar compra')
  await screen.type('Nombre completo', name)
  await screen.type('Correo electrónico', email)
  await screen.type('Teléfono', phone)
}

async function shownOrder({ driver }: Screen): Promise<unknown> {
  return buyerOrder({ token: new URL(await driver.getCurrentUrl()).pathname.split('/').at(-1) })
}

test.for(ENGINES)('$name: a shopper browses, and buys by transfer and by card', async (engine) => {
  const blouse = await createSized({ price: 625_00, stock: 5 })
  const images = [{ image: (await createPhoto()).id }]
  await succeed((await asOwner()).patch(`/staff/products/${blouse.id}`, { images }))
  const screen = await Screen.open(engine, PHONE, 'shop')
  await browse(screen)
  await putOnSale({ products: [blouse], percent: 20, endsAt: '2099-01-01T21:30:00Z' })
  onTestFinished(endPromotions)

  await addSizeM(screen, blouse.name.es)
  await screen.press('Agregar uno')
  await screen.sees('$1,000.00')
  await screen.look('cart')
  await fillContact(screen)
  await screen.look('checkout')
  await screen.type('Código postal', '06000')
  await screen.choose('Entrega local…')
  for (const part of ['street', 'exteriorNumber', 'neighborhood', 'municipality'] as const)
    await screen.type(`address.${part}`, address[part])
  await screen.look('address')
  await screen.choose('Transferencia…')
  await screen.sees('$1,049.00')
  await screen.look('payment')
  await screen.press('Confirmar pedido')
  await screen.sees('¡Gracias, Clienta!')
  await screen.reload()
  await screen.look('order')
  expect(await shownOrder(screen)).toMatchObject({ payment: 'transfer', total: 1049_00 })

  await addSizeM(screen, blouse.name.es)
  await fillContact(screen)
  await screen.choose('Recoger en tienda…')
  await screen.choose('Tarjeta…')
  await screen.press('Continuar al pago')
  await screen.sees('Decline')
  await screen.press('Pay')
  await screen.sees('Recibimos tu pago')
  await screen.look('paid')
  expect(await shownOrder(screen)).toMatchObject({ payment: 'card', paymentStatus: 'paid' })
  expect(await stockOf(blouse.m)).toEqual({ quantity: 2, moved: 2 })
})
