import { FEED_PARTS_PATH } from '@vitrina/shared/audience/feed-views'
import { richTextFromPlain } from '@vitrina/shared/platform/rich-text'
import { expect, test } from 'vitest'
import { shopUrl, succeed, unique, visitor } from '../support/api'
import { createProduct } from '../support/catalog'
import { buy } from '../support/orders'
import { asOwner } from '../support/people'

const owner = await asOwner()

async function itemOf({ variantId }) {
  const feed = await (await fetch(`${shopUrl}/es/feed.xml`)).text()
  return feed.split('\n').find((line) => line.includes(`<g:id>${variantId}<`))
}

async function versionOf({ id }) {
  const parts = await (await fetch(`${process.env.CMS_URL}/api${FEED_PARTS_PATH}`)).json()
  return parts.find(({ after, through }) => after < id && id <= through).version
}

test('a kept feed has each change to a product in its next answer', async () => {
  const product = await createProduct({ price: 10_000, stock: 1 })
  const edit = (change) => succeed(owner.patch(`/staff/products/${product.id}`, change))
  expect(await itemOf(product)).toContain('>in stock</g:availability><g:price>100.00 ')

  await buy(product.variantId)
  expect(await itemOf(product)).toContain('>out of stock<')

  await edit({ variants: [{ id: product.variantId, price: 12_000 }] })
  expect(await itemOf(product)).toContain('<g:price>120.00 ')

  const words = unique()
  await edit({ description: { es: richTextFromPlain(words) } })
  expect(await itemOf(product)).toContain(`<g:description>${words}<`)

  await edit({ visible: false })
  expect(await itemOf(product)).toBeUndefined()
})

test('a kept feed follows a change to a category', async () => {
  const { doc } = await succeed(
    owner.post('/categories', { name: unique(), department: 'clothing' }),
  )
  const product = await createProduct({ category: doc.id })
  expect(await itemOf(product)).toContain('<g:age_group>adult<')
  await succeed(owner.patch(`/categories/${doc.id}`, { ageGroup: 'kids' }))
  expect(await itemOf(product)).toContain('<g:age_group>kids<')
})

test('a sale that leaves units outdates no part of a feed', async () => {
  const product = await createProduct({ stock: 5 })
  const before = await versionOf(product)
  await buy(product.variantId)
  expect(await versionOf(product)).toBe(before)
})

test('a batch of the feed ends where it is asked to', async () => {
  const [first, hidden] = [await createProduct(), await createProduct({ visible: false })]
  await createProduct()
  const batch = await succeed(visitor.get(`/shop/feed?after=${first.id - 1}&through=${hidden.id}`))
  expect(batch).toMatchObject({ products: [{ id: first.id }], next: null })
})
