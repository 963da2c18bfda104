import fc from 'fast-check'
import { afterEach, expect, test } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { createProduct, stockOf } from '../support/catalog'
import { saleBody, submitSale } from '../support/counter'
import { waitForEmail } from '../support/mail'
import {
  act,
  address,
  buy,
  buyerOrder,
  createDiscount,
  createLink,
  newBuyer,
  orderBody,
  received,
  staffOrder,
  submitOrder,
} from '../support/orders'
import { asNew, asOwner } from '../support/people'
import { endPromotions, promote, putOnSale, quoteOf, unitsOf } from '../support/promotions'

const owner = await asOwner()
const THREE_FOR_TWO = { kind: 'buy-pay', buy: 3, pay: 2 }
const priced = (...pesos) =>
  Promise.all(pesos.map((each) => createProduct({ price: Math.round(each * 100), stock: 50 })))
const shown = ({ id }) => succeed(owner.get(`/staff/discounts/${id}`))

afterEach(endPromotions)

test('a 3x2 says how near it is, is named, and a returned piece gives back its share', async () => {
  const [dress, blouse, scarf, other] = await priced(900, 600, 300, 100)
  const name = { es: 'Tres por dos', en: 'Three for two' }
  const promotion = await promote({ ...THREE_FOR_TWO, name, products: [dress, blouse, scarf] })

  const near = await quoteOf([dress, blouse, other].map((each) => unitsOf(each)))
  expect(near).toMatchObject({ discount: 0, promotions: [], nextPromotions: [{ units: 1 }] })
  expect(near.nextPromotions[0].text).toMatch(/^Three for two: Add 1 more and it’s free\./)

  const order = await received([dress, blouse, scarf, other].map((each) => unitsOf(each)))
  expect(await buyerOrder(order)).toMatchObject({
    total: 1600_00,
    promotions: [{ name: name.es }],
    lines: [{ total: 750_00 }, { total: 500_00 }, { total: 250_00 }, { total: 100_00 }],
  })
  expect((await waitForEmail(order.email, /Recibimos/)).text).toContain(name.es)

  const returned = await succeed(act(order, 'changes', { remove: [unitsOf(scarf)] }))
  expect(returned).toMatchObject({ refundDue: 250_00 })
  expect(await shown(promotion)).toMatchObject({
    uses: 1,
    results: { orders: 1, units: 3, sales: 1350_00, given: 250_00 },
  })
  await endPromotions()
  expect((await staffOrder(order)).promotions).toMatchObject([{ name: name.es }])
})

test('the buyer is told when her code was not the better one, and it is not used up', async () => {
  const [blouse] = await priced(500)
  await promote({ ...THREE_FOR_TWO, products: [blouse] })
  await promote({ kind: 'free-shipping', minimum: 1000_00 })
  const discount = await createDiscount({ maxUses: 1 })
  const terms = { discountCode: discount.code, delivery: 'express' }

  expect(await quoteOf([unitsOf(blouse, 2)], terms)).toMatchObject({
    ...{ discount: 100_00, discountCode: discount.code, outdoneCode: null, promotions: [] },
    shipping: 189_00,
  })
  const outdone = await quoteOf([unitsOf(blouse, 3)], { ...terms, delivery: 'standard' })
  expect(outdone).toMatchObject({
    ...{ discount: 500_00, shipping: 0, discountCode: null, outdoneCode: discount.code },
    promotions: [{ name: '3 for 2' }, { name: 'Free shipping' }],
  })
  expect(outdone.discountNotes[0]).toContain(`${discount.code} because “3 for 2” saves you more`)

  await buy(blouse.variantId, 3, { ...terms, delivery: 'standard', payment: 'card', address })
  expect((await shown(discount)).uses).toBe(0)
})

test('a released code still comes off goods on sale, and a new one may say that it doesn’t', async () => {
  const [blouse, vase] = await priced(1000, 300)
  await putOnSale({ products: [blouse] })
  const [old, strict] = [await createDiscount(), await createDiscount({ excludesSale: true })]
  const both = [unitsOf(blouse), unitsOf(vase)]

  expect((await quoteOf(both, { discountCode: old.code })).discount).toBe(110_00)
  expect(await quoteOf(both, { discountCode: strict.code })).toMatchObject({
    lines: [{ discount: 0 }, { discount: 30_00 }],
    discountNotes: [expect.stringContaining('does not apply to products on sale')],
  })
  const alone = { lines: [unitsOf(blouse)], discountCode: strict.code }
  const { body } = await visitor.post('/shop/quote?locale=en', alone)
  expect(body.error.fields.discountCode).toBe('This code does not apply to products on sale.')
})

test('forty buyers racing for a promotion of seven uses get it seven times, and the rest a new total', async () => {
  const product = await createProduct({ stock: 100 })
  const promotion = await promote({ percent: 10, maxUses: 7, products: [product] })
  const bodies = await Promise.all(Array.from({ length: 40 }, () => orderBody([unitsOf(product)])))

  const answers = await Promise.all(bodies.map((body) => submitOrder(body)))

  const outcomes = answers.map(({ body }) => body.total ?? `${body.error.code} ${body.error.total}`)
  expect(outcomes.toSorted()).toEqual([
    ...Array(7).fill(450_00),
    ...Array(33).fill('price_changed 50000'),
  ])
  expect([(await shown(promotion)).uses, (await stockOf(product.variantId)).quantity]).toEqual([
    7, 93,
  ])

  await succeed(act(answers.find(({ status }) => status === 201).body, 'cancel'))
  expect((await buy(product.variantId)).total).toBe(450_00)
  expect((await buy(product.variantId)).total).toBe(500_00)
})

test('buyers of different products can’t pass a promotion’s limit between them', async () => {
  const products = await priced(...Array(12).fill(500))
  const promotion = await promote({ kind: 'amount', amount: 50_00, maxUses: 5, products })
  const bodies = await Promise.all(products.map((each) => orderBody([unitsOf(each)])))
  const answers = await Promise.all(bodies.map((body) => submitOrder(body)))
  expect(answers.filter(({ status }) => status === 201)).toHaveLength(5)
  expect((await shown(promotion)).uses).toBe(5)
})

test('a first-order promotion is had once, even at once, and a quote doesn’t tell who has bought', async () => {
  const products = await priced(500, 500, 500)
  const { id } = await promote({ percent: 10, firstOrderOnly: true, products })
  const customer = newBuyer()
  const bodies = await Promise.all(products.map((each) => orderBody([unitsOf(each)], { customer })))

  const answers = await Promise.all(bodies.map((body) => submitOrder(body)))

  const placed = answers.filter(({ status }) => status === 201).map(({ body }) => body)
  expect(placed).toMatchObject([{ total: 450_00 }])
  const refusal = answers.find(({ status }) => status !== 201).body.error
  expect(refusal).toMatchObject({ code: 'price_changed', total: 500_00, without: [id] })

  const lines = [unitsOf(products[0])]
  expect((await quoteOf(lines, { customer })).total).toBe(450_00)
  expect((await quoteOf(lines, { lastOrder: placed[0].token })).total).toBe(500_00)
  // As a program that knows only `total` would send it again.
  expect((await succeed(submitOrder({ ...bodies[0], expectedTotal: 500_00 }))).total).toBe(500_00)
})

test('a first-order code is refused to someone who has bought, and at the counter needs a customer', async () => {
  const [product] = await priced(500)
  const { code: discountCode } = await createDiscount({ firstOrderOnly: true })
  const [lines, customer] = [[unitsOf(product)], newBuyer()]
  await buy(product.variantId, 1, { customer })

  const again = await submitOrder(await orderBody(lines, { customer, discountCode, locale: 'en' }))
  expect(again.body.error.fields.discountCode).toMatch(/first order|primera compra/)
  const toNobody = await owner.post('/staff/sales/quote?locale=en', { lines, discountCode })
  expect(toNobody.body.codeProblem).toMatch(/say who the customer is/)
  const toNew = await saleBody(lines, { discountCode, buyer: 'new', customer: newBuyer() })
  expect((await succeed(submitSale(toNew))).total).toBe(450_00)
})

test('for any cart and any promotions, the shop and the counter agree, whatever the order of lines', async () => {
  const products = await priced(890, 333.33, 333.33, 0.07, 1499.5)
  const terms = fc.oneof(
    fc.record({
      kind: fc.constantFrom('sale', 'percent'),
      percent: fc.integer({ min: 1, max: 99 }),
    }),
    fc.record({ kind: fc.constant('amount'), amount: fc.integer({ min: 1, max: 2000_00 }) }),
    fc.record({ kind: fc.constant('buy-pay'), buy: fc.constantFrom(2, 3), pay: fc.constant(1) }),
    fc.constant({ kind: 'free-shipping' }),
  )
  const conditions = fc.record({ minimum: fc.option(fc.nat(3000_00)), excludesSale: fc.boolean() })
  const discount = fc
    .tuple(terms, conditions, fc.subarray(products))
    .map(([own, ofCart, products]) => ({ ...own, products, ...(own.kind !== 'sale' && ofCart) }))
  const line = fc.tuple(fc.constantFrom(...products), fc.integer({ min: 1, max: 4 }))
  const cart = fc.array(line, { minLength: 1, maxLength: 5 })
  const figures = ({ lines, subtotal, discount, shipping, tax, total, promotions }) => ({
    ...{ subtotal, discount, shipping, tax, total, promotions },
    lines: lines.map((each) => [each.variantId, each.unitPrice, each.total].join()).toSorted(),
  })
  const discounts = new Set()

  const agree = async (running, carts) => {
    for (const each of running) await promote(each)
    for (const bought of carts) {
      const lines = bought.map(([product, quantity]) => unitsOf(product, quantity))
      const inShop = await quoteOf(lines, { delivery: 'standard' })
      const reversed = { lines: lines.toReversed(), delivery: 'standard' }
      const atCounter = await succeed(owner.post('/staff/sales/quote?locale=en', reversed))
      expect(figures(atCounter)).toEqual(figures(inShop))
      discounts.add(inShop.discount)
    }
    const lines = carts[0].map(([product]) => unitsOf(product)).slice(0, 1)
    const sold = await succeed(submitSale(await saleBody(lines)))
    expect(sold.total).toBe((await succeed(submitOrder(await orderBody(lines)))).total)
  }
  const cases = [
    fc.array(discount, { minLength: 1, maxLength: 5 }),
    fc.array(cart, { minLength: 5, maxLength: 5 }),
  ]
  await fc.assert(fc.asyncProperty(...cases, agree).afterEach(endPromotions), {
    seed: 1,
    numRuns: 15,
    endOnFailure: true,
  })

  expect(discounts.size).toBeGreaterThan(15)
})

test('the preview lists what it touches, those below cost first, with a sample cart', async () => {
  const costing = (price, cost) => createProduct({ variants: [{ price, cost }] })
  // Less 50% and its IVA, $1,160 leaves $500.
  const [fine, losing] = [await costing(1160_00, 500_00), await costing(1160_00, 500_01)]
  const [uncosted] = await priced(200)
  const products = [fine, losing, uncosted].map(({ id }) => id)
  const preview = (terms) => succeed(owner.post('/staff/discounts/preview', { products, ...terms }))

  const ofSale = await preview({ kind: 'sale', percent: 50 })
  expect(ofSale).toMatchObject({ total: 3, belowCost: 1, uncosted: 1 })
  expect(ofSale.items[0]).toMatchObject({
    id: losing.id,
    price: 1160_00,
    lowered: 580_00,
    cost: 500_01,
  })
  expect(await preview(THREE_FOR_TWO)).toMatchObject({
    belowCost: 0,
    sample: { subtotal: 2520_00, discount: 200_00, total: 2320_00 },
  })
  expect((await quoteOf([unitsOf(losing)])).total).toBe(1160_00)
})

test.each([
  [{ kind: 'sale', percent: 20, code: 'HOLA' }, 'code'],
  [{ kind: 'sale', percent: 100 }, 'percent'],
  [{ ...THREE_FOR_TWO, pay: 3 }, 'pay'],
  [{ percent: 10, products: [999_999_999] }, 'products'],
])('%j is refused for its %s', async (body, field) => {
  const { status, body: answer } = await owner.post('/staff/discounts', body)
  expect([status, Object.keys(answer.error.fields)]).toEqual([400, [field]])
})

test('two discounts can’t share a code, though many have none', async () => {
  const [product] = await priced(500)
  await promote({ percent: 5, products: [product] })
  await promote({ percent: 6, products: [product], code: ' ' })
  const { code } = await createDiscount()
  const twin = { percent: 5, code: code.toLowerCase() }
  expect((await owner.post('/discounts', twin)).body.errors[0].data.errors).toMatchObject([
    { path: 'code' },
  ])
  expect(Object.keys((await owner.post('/staff/discounts', twin)).body.error.fields)).toEqual([
    'code',
  ])
})

test('a translator words a promotion’s name at the desk, and can’t read its code', async () => {
  const [product] = await priced(500)
  const { id } = await promote({
    percent: 10,
    name: { es: unique('Verano ') },
    products: [product],
  })
  const translator = await asNew('translator')
  const unit = await succeed(translator.get(`/translations/unit?target=en&id=discounts:${id}:name`))
  await succeed(
    translator.post('/translations', { target: 'en', edits: [{ ...unit, value: 'Summer' }] }),
  )

  expect((await quoteOf([unitsOf(product)])).promotions).toEqual([
    { kind: 'percent', name: 'Summer' },
  ])
  expect((await translator.get(`/discounts/${id}`)).status).toBe(403)
})

test('two people’s changes to what a discount is for are both kept, and never add up to everything', async () => {
  const [a, b, c] = (await priced(1, 2, 3)).map(({ id }) => id)
  const { id } = await promote({ percent: 10, products: [{ id: a }] })
  const edit = (seen, products) =>
    owner.patch(`/staff/discounts/${id}`, { products, seen: { products: seen } })
  const left = async (call) => (await succeed(call)).products.map((each) => each.id)

  await edit([a], [a, b])
  expect(await left(edit([a], [c]))).toEqual([b, c])
  expect(await left(edit([b, c], [b]))).toEqual([b])
  expect((await edit([b, c], [c])).body.error.fields).toHaveProperty('products')
})

test('the list names what each discount is for, and finds one by whatever it shows', async () => {
  const [kept, gone] = await priced(1, 2)
  const { id } = await promote({ kind: 'buy-pay', buy: 17, pay: 13, products: [kept, gone] })
  await succeed(owner.delete(`/products/${gone.documentId}`))
  for (const q of ['17x13', kept.name.es.toUpperCase()])
    expect((await succeed(owner.get(`/staff/discounts?q=${q}`))).items).toMatchObject([
      { id, named: [kept.name.es], scope: { products: 1 } },
    ])
})

test('a payment link uses up free shipping only if its buyer has it shipped', async () => {
  const [product] = await priced(500)
  const promotion = await promote({ kind: 'free-shipping', products: [product] })
  const claim = async (terms) => {
    const link = await createLink(product.variantId)
    const body = { customer: newBuyer(), expectedTotal: 500_00, locale: 'es', ...terms }
    await succeed(visitor.post(`/shop/orders/${link.token}/claim`, body))
    return (await staffOrder(link)).promotions.length
  }
  expect(await claim({ delivery: 'pickup', payment: 'in-store' })).toBe(0)
  expect(await claim({ delivery: 'standard', payment: 'card', address })).toBe(1)
  expect((await shown(promotion)).uses).toBe(1)
})
