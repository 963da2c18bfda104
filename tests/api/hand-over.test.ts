import { describe, expect, test } from 'vitest'
import { shopUrl, succeed, unique, visitor } from '../support/api'
import { createProduct } from '../support/catalog'
import { emailsTo, waitForEmail } from '../support/mail'
import { act, address, buy, staffOrder } from '../support/orders'
import { asOwner } from '../support/people'

const owner = await asOwner()
const { variantId } = await createProduct({ stock: null })

async function order(changes = {}) {
  const customer = { name: 'Ana Prueba', email: `${unique()}@example.com`, phone: '5512345678' }
  return { ...(await buy(variantId, 1, { customer, ...changes })), email: customer.email }
}

async function shipped(shipment, changes = {}) {
  const placed = await order({ delivery: 'standard', payment: 'transfer', address, ...changes })
  await succeed(act(placed, 'pay'))
  await succeed(act(placed, 'ship', shipment))
  return placed
}

const correct = ({ number }, shipment) => owner.patch(`/staff/orders/${number}`, { shipment })

describe('ready for pickup', () => {
  test('keeps the status, and emails the address, the hours, a map and what is owed', async () => {
    const placed = await order()
    expect(await succeed(act(placed, 'ready'))).toMatchObject({
      ...{ status: 'processing', paymentStatus: 'awaiting', readyAt: expect.any(String) },
    })
    const { address, hours } = await succeed(visitor.get('/shop/site?locale=es'))
    const { text, links } = await waitForEmail(placed.email, /listo para recoger/)
    for (const line of [...address.split('\n'), ...hours.split('\n'), 'Falta pagar $500.00'])
      expect(text).toContain(line)
    expect(new URL(links[0]).searchParams.get('query')).toBe(address.replace('\n', ', '))

    expect((await act(placed, 'ready')).status).toBe(409)
    await succeed(act(placed, 'pay'))
    expect((await succeed(act(placed, 'deliver'))).status).toBe('delivered')
  })

  test('is not for an order that ships, or that was cancelled', async () => {
    const [toShip, cancelled] = [
      await order({ delivery: 'standard', payment: 'transfer', address }),
      await order(),
    ]
    await succeed(act(cancelled, 'cancel'))
    expect([(await act(toShip, 'ready')).status, (await act(cancelled, 'ready')).status]).toEqual([
      409, 409,
    ])
  })

  test('no longer holds once the goods went back on the shelf', async () => {
    const placed = await order()
    for (const action of ['ready', 'cancel']) await succeed(act(placed, action))
    expect(await succeed(act(placed, 'pay'))).toMatchObject({ status: 'processing', readyAt: null })
  })
})

describe('tracking', () => {
  test('a known carrier builds its link, which follows a correction, and the buyer is told', async () => {
    const placed = await shipped({ carrier: 'DHL', tracking: '1111 2222' })
    expect((await waitForEmail(placed.email, /va en camino/)).links[0]).toMatch(/dhl.*=11112222$/)

    const { shipment, history } = await succeed(correct(placed, { tracking: '3333' }))
    expect(shipment).toEqual({
      carrier: 'DHL',
      tracking: '3333',
      url: expect.stringMatching(/=3333$/),
    })
    expect(history.at(-1).move).toBe('shipment-corrected')
    expect((await waitForEmail(placed.email, /Corregimos/)).links[0]).toBe(shipment.url)

    expect((await succeed(correct(placed, shipment))).history).toEqual(history)
    expect(
      (await emailsTo(placed.email)).filter(({ subject }) => /Corregimos/.test(subject)),
    ).toHaveLength(1)
  })

  test('a typed link stays until its carrier or its number changes', async () => {
    const placed = await shipped({
      carrier: 'Don Beto',
      tracking: 'A1',
      url: 'www.example.com/beto',
    })
    const urlAfter = async (changes) => (await succeed(correct(placed, changes))).shipment.url
    expect(await urlAfter({ tracking: 'A2' })).toBe('https://www.example.com/beto')
    expect(await urlAfter({ carrier: 'Don Alberto' })).toBe('https://www.example.com/beto')
    expect(await urlAfter({ carrier: 'FedEx' })).toMatch(/fedex.*=A2$/)
    expect(await urlAfter({ carrier: 'Don Beto' })).toBeNull()
  })

  test('a correction needs a shipment, and a link that is one', async () => {
    expect((await correct(await order(), { carrier: 'DHL' })).status).toBe(409)
    const { body } = await correct(await shipped({ carrier: 'DHL' }), {
      carrier: '',
      url: 'javascript:1',
    })
    expect(Object.keys(body.error.fields)).toEqual(['shipment.carrier', 'shipment.url'])
  })
})

test('the message for WhatsApp fits the order’s state, in its buyer’s language', async () => {
  const messageOf = async (placed) => (await staffOrder(placed)).whatsAppMessage
  const placed = await order()
  expect(await messageOf(placed)).toMatch(
    /^Hola Ana, .*\nYa apartamos.*\nFalta pagar \$500\.00.* \(hora .*\)/,
  )
  await succeed(act(placed, 'pay'))
  await succeed(act(placed, 'ready'))
  expect(await messageOf(placed)).toMatch(/listo para recoger\.\nCalle de Ejemplo/)

  const abroad = await shipped({ carrier: 'FedEx', tracking: '777' }, { locale: 'en' })
  expect((await messageOf(abroad)).split('\n').slice(1)).toEqual([
    `Your order #${abroad.number} is on its way.`,
    'FedEx · 777',
    'https://www.fedex.com/fedextrack/?trknbr=777',
    `You can see your order here: ${shopUrl}/en/orders/${abroad.token}`,
  ])
})

test('a batch has the orders that exist, in order, and up to a hundred', async () => {
  const [first, second] = [await order(), await order()]
  const batch = (numbers) => owner.get(`/staff/order-batch?numbers=${numbers.join()}`)
  const { items } = await succeed(batch([second.number, 1, first.number]))
  expect(items).toEqual([await staffOrder(first), await staffOrder(second)])
  expect((await batch(Array.from({ length: 101 }, (_, at) => at))).status).toBe(400)
})
