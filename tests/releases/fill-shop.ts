import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { MongoClient } from 'mongodb'
import { emailedToken } from '../support/accounts'
import { succeed, visitor } from '../support/api'
import { createArticle, paragraph, picture, productCard, richText } from '../support/articles'
import { createPhoto, createProduct, optionIds } from '../support/catalog'
import { saleBody, submitSale } from '../support/counter'
import { act, address, createDiscount, orderBody, submitOrder } from '../support/orders'
import { atProvider, check, payAgain, runExpiry } from '../support/payments'
import { asOwner, signIn } from '../support/people'
import { EMAILS, PASSWORD } from './ask'

const owner = await asOwner()

export const CATALOG_FILE = [
  'Nombre,Precio,Existencias,SKU,Talla',
  'Falda de prueba,650,4,FALDA-S,S',
  'Falda de prueba,650,0,FALDA-M,M',
  'Vela de prueba,249.50,12,VELA-1,',
].join('\n')

async function fillSettings() {
  const { general, shipping, payment } = (await succeed(owner.get('/staff/settings'))).values
  const contact = { email: 'hola@example.com', phone: '5500000000', whatsapp: '5500000001' }
  const hours = { es: 'De 10 a 19', en: '10 to 7' }
  const bank = { bank: 'Banco de prueba', holder: 'Tienda de prueba', clabe: '002010077777777771' }
  const changes = {
    general: { ...general, ...contact, name: 'Tienda de prueba', address: 'Calle 1', hours },
    shipping: {
      ...shipping,
      standard: { ...shipping.standard, price: 99_00 },
      express: { ...shipping.express, price: 189_00 },
      freeAbove: 1500_00,
    },
    payment: { ...payment, transfer: { ...payment.transfer, ...bank } },
  }
  await succeed(owner.patch('/staff/settings', changes))
}

async function fillPeople() {
  for (const role of ['staff', 'editor', 'translator']) {
    await succeed(owner.post('/users', { email: EMAILS[role], password: PASSWORD, role }))
  }
  await succeed(owner.post('/staff/team', { email: 'invited@example.com', role: 'staff' }))

  const login = { email: EMAILS.customer, password: PASSWORD }
  await succeed(visitor.post('/shop/account/sign-up', login))
  const token = await emailedToken(login.email, /Confirma/)
  await succeed(visitor.post('/shop/account/verify', { ...login, token, name: 'Clienta Prueba' }))
  const shopper = await signIn(login)
  await succeed(shopper.post('/shop/account/addresses', { address, isDefault: true }))

  const message = { name: 'Clienta Prueba', subject: 'Tallas', message: '¿Hay talla XL?' }
  await succeed(visitor.post('/shop/messages', { ...message, email: login.email }))
  const [{ id }] = (await succeed(owner.get('/messages'))).docs
  await succeed(owner.post(`/staff/messages/${id}/replies`, { text: 'Llega el lunes.' }))
  return shopper
}

async function fillCatalog() {
  const [size, color] = [await optionIds('size'), await optionIds('color')]
  const [sizes, colors] = [size, color].map(({ values }) => Object.values(values))
  const photo = await createPhoto()
  const [category] = (await succeed(owner.get('/categories?sort=sortOrder'))).docs
  const blouse = await createProduct({
    name: { es: 'Blusa de algodón', en: 'Cotton blouse' },
    description: { es: richText(paragraph('Bordada.')), en: richText(paragraph('Embroidered.')) },
    category: category.id,
    featured: true,
    images: [{ image: photo.id, color: colors[0] }],
    options: [size.id, color.id],
    variants: [60, 3, 0].map((count, index) => ({
      sku: `BLUSA-${index}`,
      price: 890_00,
      compareAtPrice: index === 0 ? 990_00 : null,
      optionValues: [sizes[index], colors[0]],
      stock: { count },
    })),
  })
  const vase = await createProduct({ name: { es: 'Jarrón' }, price: 450_00, stock: null })
  await createProduct({ name: { en: 'Hidden lamp' }, visible: false })
  const variants = [{ id: vase.variantId, price: 475_50 }]
  await succeed(owner.patch(`/staff/products/${vase.id}`, { variants }))
  await succeed(owner.post(`/staff/stock/${blouse.variantId}`, { delta: 5, note: 'Llegaron' }))

  const request = { method: 'POST', headers: { Authorization: `JWT ${owner.token}` } }
  await fetch(`${process.env.SHOP_URL}/api/staff/imports`, { ...request, body: CATALOG_FILE })
  return { blouse, vase, photo }
}

async function fillContent({ blouse, photo }) {
  const card = productCard(blouse.documentId)
  // Payload makes up another id at each read for a block that has none.
  card.fields.id = photo.id
  const body = richText(paragraph('Hola'), picture(photo.id), card)
  await createArticle('posts', { title: 'Novedades', body, image: photo.id, _status: 'published' })
  await createArticle('posts', { title: 'Borrador' })
  await succeed(owner.patch('/staff/wording/cart.empty.title', { texts: { es: 'Tu canasta' } }))
}

/** Every status, payment status, move, payment method, delivery and tender. */
async function fillOrders({ blouse, vase }) {
  const lines = [{ variantId: blouse.variantId, quantity: 1 }]
  const customer = { name: 'Clienta Prueba', email: EMAILS.customer, phone: '5512345678' }
  const submissions = []
  async function place(payment, changes = {}) {
    const [body, key] = [await orderBody(lines, { payment, ...changes }), randomUUID()]
    submissions.push({ path: '/api/shop/orders', body, key })
    return succeed(submitOrder(body, key))
  }
  async function provider(order, ...actions) {
    for (const action of actions) await atProvider(order.paymentUrl, action)
    await check(order)
    return order
  }
  async function staff(order, ...actions) {
    for (const [action, body] of actions) await succeed(act(order, action, body))
    return order
  }
  const [pay, deliver, cancel] = [['pay'], ['deliver'], ['cancel', { note: 'A petición' }]]
  const ship = ['ship', { carrier: 'Estafeta', tracking: '123', url: 'https://example.com/123' }]
  const invoice = { rfc: 'EKU9003173C9', name: 'EMPRESA DE PRUEBA', postalCode: '06000' }
  await createDiscount({ code: 'DIEZ' })
  await createDiscount({ code: 'CIEN', kind: 'amount', amount: 100_00, maxUses: 5 })

  await place('in-store', { customer, note: 'Para regalo', locale: 'en' })
  await place('transfer', { delivery: 'standard', address })
  await staff(await place('whatsapp'), ['notes', { note: 'Llamar antes' }], pay)
  await staff(await place('transfer', { delivery: 'express', address }), pay, ship)
  const delivered = await place('transfer', {
    ...{ customer, address, delivery: 'standard', discountCode: 'DIEZ' },
    lines: [...lines, { variantId: vase.variantId, quantity: 2 }],
    invoice: { ...invoice, regime: '601', use: 'G03' },
  })
  await staff(delivered, pay, ship, deliver)
  await staff(await place('in-store', { discountCode: 'CIEN' }), cancel)
  await staff(await place('in-store'), pay, cancel)
  await staff(await place('in-store'), pay, cancel, ['resolve', { note: 'Saldo a favor' }])
  await staff(await place('transfer'), pay, deliver, ['refund', { amount: 890_00 }])
  await staff(await provider(await place('card'), 'pay'), ['refund', { amount: 100_00 }])
  await provider(await place('paypal'), 'pay')
  await place('card')
  await provider(await place('oxxo'), 'pay')
  await provider(await place('card'), 'decline')
  await succeed(payAgain(await place('card'), 'transfer'))
  await provider(await provider(await place('card'), 'pay'), 'dispute', 'send')

  const refused = await provider(await place('card'), 'pay')
  await atProvider(refused.paymentUrl, 'fault', { kind: 'refuse' })
  await act(refused, 'refund', { amount: 50_00 })
  const [expired, late] = [await place('in-store'), await place('transfer')]
  await runExpiry([expired, late])
  await staff(late, pay)

  for (const changes of [
    { tender: 'cash' },
    { tender: 'terminal', customer: { name: 'Sin Correo', phone: '5587654321' } },
    { tender: 'transfer', paid: false, handedOver: false, customer },
  ]) {
    const [body, key] = [await saleBody(lines, changes), randomUUID()]
    submissions.push({ as: 'admin', path: '/api/staff/sales', body, key })
    await succeed(submitSale(body, key))
  }
  return { delivered, submissions }
}

async function fillReviews({ token }, { blouse, vase }) {
  for (const { id: productId } of [blouse, vase]) {
    const review = { productId, stars: 4, text: 'Muy bonito' }
    await succeed(visitor.post(`/shop/orders/${token}/reviews`, review))
  }
  const ofBlouse = `/reviews?where[product][equals]=${blouse.documentId}`
  await succeed(owner.patch(ofBlouse, { status: 'approved' }))
}

async function untilJobsAreDone() {
  const mongo = await MongoClient.connect(process.env.DATABASE_URI)
  do await sleep(1000)
  while (await mongo.db().collection('payload-jobs').findOne())
  await mongo.close()
}

export async function fillShop() {
  await fillSettings()
  const shopper = await fillPeople()
  const catalog = await fillCatalog()
  await fillContent(catalog)
  const { delivered, submissions } = await fillOrders(catalog)
  await fillReviews(delivered, catalog)
  const cart = [{ variantId: catalog.blouse.variantId, quantity: 2 }]
  const saved = { ...cart[0], productId: catalog.blouse.id, name: 'Blusa', price: 890_00 }
  const after = { cart: [saved], wishlist: [catalog.vase.id] }
  await succeed(
    shopper.post('/shop/account/basket', { accountId: shopper.id, before: null, after }),
  )
  await untilJobsAreDone()
  return { ...catalog, cart, submissions }
}
