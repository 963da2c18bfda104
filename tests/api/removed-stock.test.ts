import { expect, test } from 'vitest'
import { succeed, unique } from '../support/api'
import { createProduct, optionIds, stockOf } from '../support/catalog'
import { findProduct, importFile, shopifyFile } from '../support/imports'
import { act, buy } from '../support/orders'
import { asOwner } from '../support/people'

const owner = await asOwner()
const size = await optionIds('size')
const EMPTY = { quantity: 0, moved: 0 }

/** With 3 small and 7 medium. */
async function createSized() {
  const variants = Object.entries({ s: 3, m: 7 }).map(([key, count]) => ({
    price: 40_000,
    optionValues: [size.values[key]],
    stock: { count },
  }))
  const product = await createProduct({ options: [size.id], variants })
  const [small, medium] = product.variants.map(({ id }) => id)
  return { ...product, small, medium }
}

const keepSmall = ({ id, small }) =>
  succeed(owner.patch(`/staff/products/${id}`, { variants: [{ id: small }] }))
const historyOf = async ({ id }) =>
  (await succeed(owner.get(`/staff/products/${id}/stock`))).history.items
const versionsOf = async ({ documentId }) =>
  (await succeed(owner.get(`/products/versions?where[parent][equals]=${documentId}`))).docs

test.each([
  ['the staff’s route', keepSmall],
  [
    'Payload’s route',
    ({ documentId, small }) =>
      succeed(owner.patch(`/products/${documentId}`, { variants: [{ id: small }] })),
  ],
])('a variant removed through %s has its units written off', async (_, remove) => {
  const product = await createSized()
  await remove(product)

  expect((await historyOf(product))[0]).toMatchObject({
    ...{ variantId: product.medium, delta: -7, quantityAfter: 0, reason: 'removed' },
    person: expect.any(String),
  })
  expect(await stockOf(product.medium)).toEqual(EMPTY)
  expect(await stockOf(product.small)).toEqual({ quantity: 3, moved: 3 })
  const { items } = await succeed(owner.get('/staff/activity'))
  expect(items.find(({ subject }) => subject === `${product.name.es} · M`)).toMatchObject({
    changes: [{ what: 'removed', from: 7, to: 0 }],
  })
})

test('a deleted product has all of its units written off', async () => {
  const { documentId, small, medium } = await createSized()
  await succeed(owner.delete(`/products/${documentId}`))
  expect([await stockOf(small), await stockOf(medium)]).toEqual([EMPTY, EMPTY])
})

test('an import that replaces the variants writes off their units', async () => {
  const handle = unique()
  await importFile(
    shopifyFile(`${handle},Jacket,,SIZE,s,3,100,${handle}A`, `${handle},,,,M,7,100,${handle}B`),
  )
  const { variants } = await findProduct(handle)
  await importFile(shopifyFile(`${handle},Jacket,,Color,Black,2,100,${handle}C`))
  for (const { id } of variants) expect(await stockOf(id)).toEqual(EMPTY)
})

test('a cancelled order leaves no units on a removed variant, and a version brings all back', async () => {
  const product = await createSized()
  const order = await buy(product.medium, 2)
  await keepSmall(product)
  await succeed(act(order, 'cancel'))
  expect(await stockOf(product.medium)).toEqual(EMPTY)

  const [without, withMedium] = await versionsOf(product)
  for (const [version, units, delta, reason] of [
    [withMedium, 7, 7, 'restored'],
    [without, 0, -7, 'removed'],
    [withMedium, 7, 7, 'restored'],
  ]) {
    await succeed(owner.post(`/products/versions/${version.id}`))
    expect(await stockOf(product.medium)).toEqual({ quantity: units, moved: units })
    expect((await historyOf(product))[0]).toMatchObject({ delta, reason })
  }
  const { variants } = await succeed(owner.get(`/shop/products/${product.id}`))
  expect(variants).toMatchObject([{ available: 3 }, { available: 7 }])
})
