import { expect, test } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { createProduct } from '../support/catalog'
import { asOwner, asNew } from '../support/people'
import { database } from '../support/stored-products'

const [owner, editor] = [await asOwner(), await asNew('editor')]
const staffPath = ({ id }) => `/staff/products/${id}`
const tagsOf = async (product) => (await succeed(owner.get(staffPath(product)))).tags
const products = database.collection('products')

async function restoreOldest(person, { documentId }) {
  const query = `where[parent][equals]=${documentId}&sort=updatedAt&depth=0`
  const [oldest] = (await succeed(owner.get(`/products/versions?${query}`))).docs
  await succeed(person.post(`/products/versions/${oldest.id}`))
}

const WAYS = {
  'the staff’s route': (product, tags) => owner.patch(staffPath(product), { tags }),
  REST: ({ documentId }, tags) => owner.patch(`/products/${documentId}`, { tags }),
  GraphQL: ({ documentId }, tags) =>
    owner.post('/graphql', {
      query: `mutation ($tags: [String]) { updateProduct(id: "${documentId}", data: { tags: $tags }) { id } }`,
      variables: { tags },
    }),
}

test.each(Object.entries(WAYS))('%s tidies tags, and refuses a long one', async (_, save) => {
  const product = await createProduct()
  await save(product, [' Algodón, boda', 'algodon', '\u200B'])
  expect(await tagsOf(product)).toEqual(['Algodón', 'boda'])

  expect(JSON.stringify((await save(product, ['x'.repeat(256)])).body)).toMatch(/tags/i)
  expect(await tagsOf(product)).toEqual(['Algodón', 'boda'])

  await save(product, [])
  expect(await tagsOf(product)).toEqual([])
})

test.each([['lino'], [[1]], [[{}]], [{ a: 'b' }]])('%j is refused as tags', async (tags) => {
  const product = await createProduct()
  expect((await WAYS.REST(product, tags)).status).toBe(400)
  expect((await WAYS['the staff’s route'](product, tags)).status).toBe(400)
})

test('tags outlast other saves, and pass to both kinds of copy', async () => {
  const product = await createProduct({ tags: ['lino'] })
  await succeed(owner.patch(staffPath(product), { name: { es: 'Blusa', en: 'Blouse' } }))
  const copies = [
    await succeed(owner.post(`${staffPath(product)}/duplicate`)),
    (await succeed(owner.post(`/products/${product.documentId}/duplicate`))).doc,
  ]
  expect(copies.map(({ tags }) => tags)).toEqual([['lino'], ['lino']])
})

test('an editor can’t change tags, and restores a wording from before them', async () => {
  const product = await createProduct()
  await database
    .collection('_products_versions')
    .updateMany({ 'version.number': product.id }, { $unset: { 'version.tags': '' } })
  await succeed(owner.patch(staffPath(product), { tags: ['lino'] }))
  const path = `/products/${product.documentId}`
  expect((await editor.patch(path, { tags: ['seda'] })).status).toBe(403)
  await succeed(editor.patch(path, { name: 'Otro' }))

  await restoreOldest(editor, product)
  expect(await succeed(owner.get(staffPath(product)))).toMatchObject({
    name: product.name,
    tags: ['lino'],
  })
  await restoreOldest(owner, product)
  expect(await tagsOf(product)).toEqual([])
})

test('a search finds a tag after the names, and shoppers are never sent it', async () => {
  const word = unique('w1')
  const named = await createProduct({ name: { es: `Blusa larga ${word}` } })
  const tagged = await createProduct({ name: { es: 'Falda' } })
  const found = async (person, path) =>
    (await succeed(person.get(`${path}?q=${word}`))).items.map(({ id }) => id)
  expect(await found(visitor, '/shop/products')).toEqual([named.id])

  await succeed(owner.patch(staffPath(tagged), { tags: [word] }))
  expect(await found(owner, '/staff/products')).toEqual([named.id, tagged.id])
  expect(await found(visitor, '/shop/products')).toEqual([named.id, tagged.id])
  for (const path of [`/shop/products/${tagged.id}`, `/products/${tagged.documentId}`])
    expect(JSON.stringify(await succeed(visitor.get(path)))).not.toContain(`"${word}"`)
})

test('only the server marks a product as imported, and then it is never new', async () => {
  const product = await createProduct()
  const path = `/products/${product.documentId}`
  const isNew = async (id = product.id) =>
    (await succeed(visitor.get(`/shop/products/${id}`))).isNew
  await succeed(owner.patch(path, { imported: true }))
  expect(await isNew()).toBe(true)

  await products.updateOne({ number: product.id }, { $set: { imported: true } })
  await succeed(owner.patch(path, { imported: false }))
  await succeed(owner.patch(staffPath(product), { name: { es: 'Rebozo' } }))
  await restoreOldest(editor, product)
  await restoreOldest(owner, product)
  expect(await isNew()).toBe(false)

  const copies = [
    (await succeed(owner.post(`${staffPath(product)}/duplicate`))).id,
    (await succeed(owner.post(`${path}/duplicate`))).doc.number,
  ]
  await succeed(owner.patch('/staff/products', { ids: copies, visible: true }))
  expect(await Promise.all(copies.map(isNew))).toEqual([true, true])
})
