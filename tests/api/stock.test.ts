import { expect, test } from 'vitest'
import { succeed, visitor } from '../support/api'
import { createProduct, stockOf } from '../support/catalog'
import { buy } from '../support/orders'
import { asOwner } from '../support/people'
import { ROOT, runNode } from '../support/run-node'

const owner = await asOwner()

test('REST gives a product’s stock and status, and ignores writes to them', async () => {
  const { documentId } = await createProduct({ stock: 11 })
  const { doc } = await succeed(
    owner.patch(`/products/${documentId}`, { stock: 0, status: 'out-of-stock' }),
  )
  expect(doc).toMatchObject({ stock: 11, status: 'in-stock' })
  const withoutVariants = await succeed(owner.get(`/products/${documentId}?select[stock]=true`))
  expect(withoutVariants).toMatchObject({ stock: 11 })
})

test('saving or restoring a product as it was before a sale leaves the sale intact', async () => {
  const { documentId, variantId } = await createProduct({ stock: 5 })
  const opened = await succeed(owner.get(`/products/${documentId}?depth=0`))
  const [version] = (
    await succeed(owner.get(`/products/versions?where[parent][equals]=${documentId}`))
  ).docs
  await buy(variantId, 2)

  await succeed(owner.patch(`/products/${documentId}`, { ...opened, name: 'Otro nombre' }))
  await succeed(owner.post(`/products/versions/${version.id}`))

  expect(await stockOf(variantId)).toEqual({ quantity: 3, moved: 3 })
})

test('saves that meet sales all go through, and the shop shows what is left', async () => {
  const { id, documentId, variantId } = await createProduct({ stock: 20 })
  const saves = [1, 2, 3].map((turn) =>
    succeed(owner.patch(`/products/${documentId}`, { name: `Nombre ${turn}` })),
  )
  await Promise.all([...saves, ...Array.from({ length: 8 }, () => buy(variantId))])

  expect((await visitor.get(`/shop/products/${id}`)).body.variants[0].available).toBe(12)
})

test('a stale count is refused with the current value, and the rest of the save with it', async () => {
  const { id, variantId, name } = await createProduct({ stock: 5 })
  await buy(variantId)

  const answer = await owner.patch(`/staff/products/${id}`, {
    name: { es: 'Otro nombre' },
    variants: [{ id: variantId, stock: { count: 9, seen: 5 } }],
  })

  expect(answer.body.error).toMatchObject({
    code: 'stale_stock',
    current: { variantId, quantity: 4 },
  })
  expect((await owner.get(`/staff/products/${id}`)).body.name).toEqual(name)
})

test('every change by a person adds a movement, and none goes below zero', async () => {
  const { id, variantId } = await createProduct({ stock: 5 })
  const adjust = (change) => owner.post(`/staff/stock/${variantId}`, change)
  const available = async () =>
    (await visitor.get(`/shop/products/${id}`)).body.variants[0].available

  expect((await adjust({ delta: -2, reason: 'damaged' })).body).toEqual({ stock: 3 })
  expect((await adjust({ delta: -4 })).status).toBe(400)
  expect((await adjust({ count: 7 })).status).toBe(400)
  expect((await adjust({ count: null, seen: 3 })).body).toEqual({ stock: null })
  expect(await available()).toBe(99)
  expect((await adjust({ count: 7, seen: null })).body).toEqual({ stock: 7 })
  expect(await available()).toBe(7)
  expect(await stockOf(variantId)).toEqual({ quantity: 7, moved: 7 })
})

test('a process that dies in a transaction does not keep its stock from buyers', async () => {
  const { variantId } = await createProduct({ stock: 5 })
  const script = ['--import=tsx', 'tests/support/die-in-transaction.ts', variantId]
  expect((await runNode(script, { cwd: ROOT })).status).toBe('SIGKILL')

  await buy(variantId)
  expect(await stockOf(variantId)).toEqual({ quantity: 4, moved: 4 })
})
