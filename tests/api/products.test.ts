import { richTextFromPlain } from '@vitrina/shared/platform/rich-text'
import { describe, expect, test } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { createPhoto, createProduct, optionIds, stockOf } from '../support/catalog'
import { asNew, asOwner } from '../support/people'

const owner = await asOwner()
const size = await optionIds('size')
const color = await optionIds('color')
const storedAs = ({ id }) => succeed(owner.get(`/staff/products/${id}`))
const sized = (key) => ({
  price: 40_000,
  optionValues: [size.values[key]],
  stock: { count: 3 },
})
const createSized = () => createProduct({ options: [size.id], variants: [sized('s'), sized('m')] })

test('products made at once get different numbers and handles', async () => {
  const name = { es: unique('Púa ') }
  const made = await Promise.all([1, 2, 3, 4].map(() => createProduct({ name })))
  const { docs } = await succeed(owner.get(`/products?where[name][equals]=${name.es}`))

  expect(new Set(made.map(({ id }) => id)).size).toBe(4)
  expect(new Set(docs.map(({ handle }) => handle)).size).toBe(4)
  expect(docs[0].handle).toMatch(/^pua-/)
})

describe('languages', () => {
  test('saving in one keeps the other', async () => {
    const description = { es: richTextFromPlain('Hola'), en: richTextFromPlain('Hello') }
    const product = await createProduct({ description })

    await succeed(owner.patch(`/products/${product.documentId}?locale=en`, { name: 'By REST' }))
    await succeed(owner.patch(`/staff/products/${product.id}`, { name: { es: 'Desde admin' } }))

    expect(await storedAs(product)).toMatchObject({
      name: { es: 'Desde admin', en: 'By REST' },
      description,
    })
  })

  test('a name in one is enough, shows in the other, and is never saved there', async () => {
    const product = await createProduct({ name: { en: 'Only English' } })
    await succeed(owner.patch(`/products/${product.documentId}?locale=es`, { featured: false }))

    expect((await visitor.get(`/shop/products/${product.id}?locale=es`)).body.name).toBe(
      'Only English',
    )
    expect((await visitor.get(`/products/${product.documentId}?locale=es`)).body.name).toBe(
      'Only English',
    )
    expect((await storedAs(product)).name).toEqual({ en: 'Only English' })
  })

  test('a name in neither is refused in the reader’s language', async () => {
    const { id } = await createProduct()
    const answer = await owner.patch(`/staff/products/${id}?locale=en`, {
      name: { es: '', en: ' ' },
    })
    expect(answer.body.error.fields).toEqual({ name: 'Enter the name in at least one language.' })
  })
})

describe('variants', () => {
  test('rows sent without their ids keep them, and so their stock', async () => {
    const product = await createSized()
    const variants = ['m', 's'].map((key) => ({ price: 45_000, optionValues: [size.values[key]] }))
    const { doc } = await succeed(owner.patch(`/products/${product.documentId}`, { variants }))

    expect(doc.variants.map(({ id }) => id)).toEqual(
      product.variants.map(({ id }) => id).toReversed(),
    )
    expect(doc.stock).toBe(6)
  })

  test('a field that a change leaves out stays as it is', async () => {
    const product = await createProduct({
      options: [size.id],
      variants: [{ ...sized('s'), sku: '0091', compareAtPrice: 50_000 }],
    })
    await succeed(
      owner.patch(`/staff/products/${product.id}`, { variants: [{ id: product.variantId }] }),
    )
    expect((await storedAs(product)).variants).toEqual(product.variants)
  })

  test.each([
    ['repeats another', [sized('s'), sized('s')]],
    ['lacks a value', [sized('s'), { price: 1 }]],
    [
      'has a value of another option',
      [sized('s'), { price: 1, optionValues: [color.values.black] }],
    ],
  ])('one that %s is refused by row', async (_, variants) => {
    const answer = await owner.post('/staff/products', {
      name: { es: 'Blusa' },
      options: [size.id],
      variants,
    })
    expect(Object.keys(answer.body.error.fields)).toEqual(['variants.1.optionValues'])
  })

  test('a product cannot take another’s variant, and a copy starts with no stock', async () => {
    const { documentId, variantId, id } = await createProduct()
    const theft = await owner.post('/products', {
      name: 'Ajeno',
      variants: [{ id: variantId, price: 1 }],
    })
    const copy = (await succeed(owner.post(`/products/${documentId}/duplicate`))).doc

    expect(theft.status).toBe(400)
    expect(copy.number).toBeGreaterThan(id)
    expect(await stockOf(copy.variants[0].id)).toEqual({ quantity: 0, moved: 0 })
    expect((await visitor.post(`/products/${documentId}/duplicate`)).status).toBe(403)
  })

  test.each([-1, 19.99])('a price of %d centavos is refused', async (price) => {
    expect((await owner.post('/products', { name: 'Blusa', variants: [{ price }] })).status).toBe(
      400,
    )
  })

  test('a value that a product uses cannot be deleted', async () => {
    await createSized()
    expect((await owner.delete(`/option-values/${size.values.s}`)).status).toBe(409)
  })
})

describe.each(['editor', 'translator'])('a %s', async (role) => {
  const person = await asNew(role)

  test('changes wording, also by sending the whole product back', async () => {
    const product = await createProduct({ images: [{ image: (await createPhoto()).id }] })
    const path = `/products/${product.documentId}?locale=en`
    await succeed(person.patch(path, { ...(await succeed(person.get(path))), name: 'Reworded' }))
    expect((await storedAs(product)).name).toEqual({ ...product.name, en: 'Reworded' })
  })

  test('changes nothing else, by REST, GraphQL or restoring a version', async () => {
    const product = await createSized()
    const path = `/products/${product.documentId}`
    const [old] = (
      await succeed(owner.get(`/products/versions?where[parent][equals]=${product.documentId}`))
    ).docs
    await succeed(owner.patch(path, { featured: true }))
    const before = await storedAs(product)
    const [first, second] = before.variants

    for (const change of [
      { visible: false },
      { handle: unique() },
      { variants: [{ ...first, price: 1 }, second] },
      { variants: [second, first] },
      { variants: [first] },
      { images: [{}] },
    ]) {
      expect((await person.patch(path, change)).status, JSON.stringify(change)).toBe(403)
    }
    expect((await person.post(`/products/versions/${old.id}`)).status).toBe(403)
    await person.graphql(
      `mutation { updateProduct(id: "${product.documentId}", data: { visible: false }) { id } }`,
    )
    expect(await storedAs(product)).toEqual(before)
    expect(
      (await person.post('/globals/settings', { shipping: { standard: { price: 1 } } })).status,
    ).toBe(403)
  })
})
