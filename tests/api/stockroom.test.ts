import { gtinOf } from '@vitrina/shared/catalog/gtin'
import { expect, onTestFinished, test } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { createProduct, createSized, stockOf } from '../support/catalog'
import { sell } from '../support/counter'
import { exportOf, findProduct, importFile } from '../support/imports'
import { act, buy } from '../support/orders'
import { asOwner } from '../support/people'

const get = async (path) => succeed((await asOwner()).get(path))
const send = async (job, lines, headers?) =>
  (await asOwner()).post(`/staff/stockroom/${job}`, { lines }, headers)
const now = async () => (await get('/staff/sales/products?limit=1')).asOf
const both = (quantity) => ({ quantity, moved: quantity })

test('goods are received all at once, and once for a key', async () => {
  const [dress, untracked] = [await createSized(), await createProduct({ stock: null })]
  const lines = [dress.s, dress.l, untracked.variantId].map((variantId) => ({
    variantId,
    quantity: 3,
  }))
  const headers = { 'Idempotency-Key': unique() }
  await succeed(send('receipts', lines, headers))
  const { items } = await succeed(send('receipts', lines, headers))

  expect(items.map(({ before, stock }) => [before, stock])).toEqual([
    [5, 8],
    [5, 8],
    [null, null],
  ])
  expect([await stockOf(dress.s), await stockOf(dress.m)]).toEqual([both(8), both(5)])
  expect((await get('/staff/activity?kind=stock')).items[0].changes).toEqual([
    { what: 'received', from: 5, to: 8 },
  ])
})

test('a line whose product is gone is named, and nothing is received', async () => {
  const [kept, gone] = [await createProduct(), await createProduct()]
  await succeed((await asOwner()).delete(`/products/${gone.documentId}`))
  const lines = [kept, gone].map(({ variantId }) => ({ variantId, quantity: 1 }))
  for (const job of ['receipts', 'labels'])
    expect(Object.keys((await send(job, lines)).body.error.fields)).toEqual(['lines.1'])
  expect(await stockOf(kept.variantId)).toEqual(both(5))
  expect((await get(`/staff/products/${kept.id}`)).variants[0].barcode).toBeNull()
})

test('a list that is too long, or has a variant twice, is refused', async () => {
  const line = (index) => ({ variantId: `v${index}`, quantity: 1 })
  for (const lines of [[line(1), line(1)], Array.from({ length: 501 }, (_, index) => line(index))])
    expect(Object.keys((await send('receipts', lines)).body.error.fields)).toEqual(['lines'])
})

test('a sale made after a line was counted is kept, and one made before is not taken twice', async () => {
  const { s, m, l } = await createSized()
  await sell(s)
  const since = await now()
  await sell(m)
  await buy(l, 2)
  const counts = [
    [s, 4],
    [m, 7],
    [l, 1],
  ].map(([variantId, count]) => ({ variantId, count, since }))
  await succeed(send('counts', counts))
  expect([await stockOf(s), await stockOf(m), await stockOf(l)]).toEqual([
    both(4),
    both(6),
    both(0),
  ])
})

test('two people who count one shelf don’t add up their differences', async () => {
  const { variantId } = await createProduct()
  const lines = [{ variantId, count: 3, since: await now() }]
  await Promise.all([1, 2].map(() => succeed(send('counts', lines))))
  expect(await stockOf(variantId)).toEqual(both(3))
})

test('no sale is lost to a count that races it', async () => {
  const { variantId } = await createProduct({ stock: 20 })
  const lines = [{ variantId, count: 18, since: await now() }]
  await Promise.all([
    ...[1, 2, 3, 4].map(() => buy(variantId)),
    succeed(send('counts', lines)),
    buy(variantId),
  ])
  expect(await stockOf(variantId)).toEqual(both(13))
})

test('a label gives a barcode of the shop’s own only where there is none, and for good', async () => {
  const [dress, bought] = [
    await createSized(),
    await createProduct({ variants: [{ price: 100, barcode: 'ABC' }] }),
  ]
  const lines = [dress.s, dress.l, bought.variantId].map((variantId) => ({ variantId }))
  const [first, second] = await Promise.all([1, 2].map(() => succeed(send('labels', lines))))
  const [s, l, kept] = first.items.map(({ barcode }) => barcode)

  expect(second).toEqual(first)
  expect([s, l, kept]).toEqual([
    expect.stringMatching(/^20\d{11}$/),
    expect.not.stringMatching(s),
    'ABC',
  ])
  expect(gtinOf(s)).toBeNull()
  expect((await get(`/staff/products/${dress.id}`)).variants.map(({ barcode }) => barcode)).toEqual(
    [s, null, l],
  )
  expect((await get(`/staff/sales/products?code=${l}`)).items[0].variants).toMatchObject([
    { id: dress.l },
  ])
})

test('to reorder: what sells is ranked by how long it will last', async () => {
  const dress = await createSized({ stock: 6 })
  await buy(dress.s, 2)
  await buy(dress.m, 6)
  await succeed(act(await buy(dress.l, 3), 'cancel'))
  const { items } = await get(`/staff/stockroom/reorder?q=${dress.name.en.split(' ')[1]}`)
  expect(items).toMatchObject([
    { variantId: dress.m, stock: 0, sold: 6, daysLeft: 0 },
    { variantId: dress.s, stock: 4, sold: 2, days: 7, daysLeft: 14 },
  ])
})

test('low stock is the shop’s setting, unless the product has its own', async () => {
  const owner = await asOwner()
  const setShops = (lowStock) => succeed(owner.patch('/staff/settings', { general: { lowStock } }))
  onTestFinished(() => setShops(10))
  const [plain, own] = [await createProduct(), await createProduct({ lowStock: 5 })]
  async function isLow({ id, documentId }) {
    const { ids } = await get('/staff/product-ids?status=low-stock')
    const { status } = await get(`/products/${documentId}`)
    const selected = await get(`/products/${documentId}?select[status]=true`)
    const { lowStock } = await succeed(visitor.get(`/shop/products/${id}`))
    return [
      ids.includes(id),
      status === 'low-stock',
      selected.status === 'low-stock',
      lowStock >= 5,
    ]
  }

  expect(await isLow(plain)).toEqual([true, true, true, true])
  await setShops(2)
  expect(await isLow(plain)).toEqual([false, false, false, false])
  expect(await isLow(own)).toEqual([true, true, true, true])
  const { ids } = await get('/staff/product-ids?status=low-stock')
  expect((await get('/staff/dashboard?from=2005-01-01&to=2005-01-01')).attention.lowStock).toBe(
    ids.length,
  )

  const { handle } = await get(`/products/${own.documentId}`)
  const exported = await exportOf(handle)
  const edited = exported(([row]) => (row.Precio = '77'))
  await importFile(edited, 'locale=es')
  expect(await findProduct(handle)).toMatchObject({ lowStock: 5, variants: [{ price: 77_00 }] })

  await succeed(owner.patch(`/staff/products/${own.id}`, { lowStock: null }))
  expect(await isLow(own)).toEqual([false, false, false, false])
  expect((await owner.patch(`/products/${own.documentId}`, { lowStock: 1.5 })).status).toBe(400)
})

test('the alert comes at the product’s own number, and the list names a sold-out size', async () => {
  const dress = await createSized()
  await succeed((await asOwner()).patch(`/staff/products/${dress.id}`, { lowStock: 3 }))
  await buy(dress.s, 2)
  await buy(dress.m, 5)

  const subjects = async () =>
    (await get(`/mailbox?where[subject][contains]=${dress.name.es}`)).docs
      .map(({ subject }) => subject.split(':')[0])
      .sort()
  await expect
    .poll(subjects, { timeout: 20_000 })
    .toEqual(expect.arrayContaining(['Pocas existencias', expect.stringMatching(/agot/i)]))
  const { items } = await get(`/staff/products?locale=en&q=${dress.name.en.split(' ')[1]}`)
  expect(items).toMatchObject([{ status: 'in-stock', soldOut: ['M'] }])
})
