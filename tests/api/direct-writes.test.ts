import path from 'node:path'
import { expect, test } from 'vitest'
import { createPhoto, createProduct, optionIds } from '../support/catalog'
import { address, createDiscount, orderBody } from '../support/orders'
import { ROOT, runNode } from '../support/run-node'

// A checkout goes past Payload to save time. When one of these fails, its store must follow.

const [size, color] = [await optionIds('size'), await optionIds('color')]
const variant = (sizeKey, colorKey) => ({
  price: 45_000,
  sku: `${sizeKey}-${colorKey}`,
  optionValues: [size.values[sizeKey], color.values[colorKey]],
  stock: { count: 5 },
})
const dress = await createProduct({
  options: [size.id, color.id],
  images: [
    { image: (await createPhoto()).id, color: color.values.black },
    { image: (await createPhoto()).id },
  ],
  variants: [variant('m', 'white'), variant('s', 'black')],
})
const plain = await createProduct({ stock: null })
const variantIds = [dress.variantId, plain.variantId]
const lines = variantIds.map((variantId) => ({ variantId, quantity: 2 }))

const buyer = { name: 'Ana', email: 'ana@example.com', phone: '5512345678' }
const ORDERS = {
  'with every field': {
    origin: {
      buyer,
      customer: 'a'.repeat(24),
      clientHash: 'hash',
      shortHold: true,
      channel: 'shop',
    },
    body: await orderBody(lines, {
      ...{ delivery: 'standard', payment: 'card', locale: 'en', address, note: 'Tocar el timbre' },
      visit: { utmSource: 'ig', referrer: 'l.instagram.com' },
      discountCode: (await createDiscount()).code,
      invoice: {
        rfc: 'EKU9003173C9',
        name: 'ESCUELA',
        postalCode: '26015',
        regime: '601',
        use: 'G03',
      },
    }),
  },
  'for pickup': { origin: { buyer, channel: 'shop' }, body: await orderBody(lines.slice(1)) },
  'at the counter': {
    origin: { buyer: { name: 'Mostrador', email: null }, tender: 'cash', channel: 'whatsapp' },
    body: await orderBody(lines),
  },
}

const script = path.join(ROOT, 'tests/support/write-both-ways.ts')
const input = JSON.stringify({ orders: Object.values(ORDERS), variantIds })
const run = await runNode(['--conditions=production', '--import=tsx', script, input], {
  cwd: path.join(ROOT, 'cms'),
})
if (run.status !== 0) throw new Error(run.stderr + run.stdout)
const pairs = JSON.parse(run.stdout)

test.each(Object.keys(ORDERS).map((name, index) => [name, pairs.orders[index]]))(
  'an order %s is stored and given back as Payload would',
  (_name, [ours, payloads]) => {
    expect(ours.stored).toMatchObject({ number: -1 })
    expect(ours).toEqual(payloads)
  },
)

test('an email is queued as Payload would', () => {
  expect(pairs.job[0].stored).toMatchObject({ taskSlug: 'sendEmail' })
  expect(pairs.job[0]).toEqual(pairs.job[1])
})

test('an email lands in the mailbox as Payload would put it', () => {
  expect(pairs.mailbox[0]).toMatchObject({ subject: 'Hola' })
  expect(pairs.mailbox[0]).toEqual(pairs.mailbox[1])
})

test('a cart sees its variants and their pictures as the whole listing has them', () => {
  const [forCart, whole] = pairs.listings.map((listings) =>
    listings
      .toSorted((one, other) => one._id - other._id)
      .map(({ name, category, images, variants }) => ({
        ...{ name, category, images },
        variants: variants.filter(({ id }) => variantIds.includes(id)),
      })),
  )
  expect(forCart[0].images.map((image) => image.color)).toEqual(['black', null])
  expect(forCart).toEqual(whole)
})
