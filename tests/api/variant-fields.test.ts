import { buffer } from 'node:stream/consumers'
import { GUARDED_CODES, inEachField, VARIANT_FIELDS } from '@vitrina/shared/catalog/variant-fields'
import { translate } from '@vitrina/shared/i18n/translate'
import { describe, expect, test } from 'vitest'
import { exportCatalog } from '../../cms/src/operations/exports/export-catalog'
import { readCatalog } from '../../cms/src/operations/imports/reading/read-catalog'
import { shopUrl, succeed, unique, visitor } from '../support/api'
import { createProduct } from '../support/catalog'
import { importFile, sendFile } from '../support/imports'
import { asOwner } from '../support/people'

// Every test walks the table, so a new field needs none of its own.

const owner = await asOwner()
const sample = (seed) =>
  inEachField((field) => {
    const number = seed + VARIANT_FIELDS.indexOf(field)
    return field.kind === 'text' ? `0012345678${number}` : Math.min(number, field.max)
  })
const [FILLED, OTHER] = [sample(905), sample(101)]
const EMPTY = inEachField(({ isRequired }) => (isRequired ? 0 : null))

const createFilled = (changes = {}) => createProduct({ variants: [FILLED], ...changes })
const stored = ({ id }) => succeed(owner.get(`/staff/products/${id}`))
const valuesOf = async (product) => (await stored(product)).variants[0]
const change = ({ id, variantId }, values, version?) =>
  owner.patch(`/staff/products/${id}?locale=en`, {
    version,
    variants: [{ id: variantId, ...values }],
  })

describe.each(VARIANT_FIELDS)('$name', ({ name, kind, max, isRequired }) => {
  test('changes alone, makes an open form stale, and is cleared with null', async () => {
    const product = await createFilled()
    await succeed(change(product, { [name]: OTHER[name] }))
    expect(await valuesOf(product)).toMatchObject({ ...FILLED, [name]: OTHER[name] })
    expect((await change(product, {}, product.version)).body.error.code).toBe('edited_meanwhile')

    expect((await change(product, { [name]: null })).status).toBe(isRequired ? 400 : 200)
    expect((await valuesOf(product))[name]).toBe(isRequired ? OTHER[name] : null)
  })

  test('refuses what it cannot hold, by either route', async () => {
    const product = await createFilled()
    const path = `variants.0.${name}`
    for (const value of kind === 'text' ? ['x'.repeat(max + 1)] : [-1, 1.5, max + 1]) {
      expect(Object.keys((await change(product, { [name]: value })).body.error.fields)).toEqual([
        path,
      ])
      const variants = [{ id: product.variantId, [name]: value }]
      const { body } = await owner.patch(`/products/${product.documentId}`, { variants })
      expect(body.errors[0].data.errors).toMatchObject([{ path }])
    }
  })
})

test('REST and GraphQL read and write every field, and a version brings them back', async () => {
  const product = await createFilled()
  const { documentId: id, variantId } = product
  const [first] = (await succeed(owner.get(`/products/versions?where[parent][equals]=${id}`))).docs

  await succeed(owner.patch(`/products/${id}`, { variants: [{ id: variantId, ...OTHER }] }))
  const read = await owner.graphql(
    `{ Product(id: "${id}") { variants { ${Object.keys(OTHER)} } } }`,
  )
  expect(read.data.Product.variants).toEqual([OTHER])

  await owner.graphql(
    `mutation ($data: mutationProductUpdateInput!) { updateProduct(id: "${id}", data: $data) { id } }`,
    { data: { variants: [{ id: variantId, ...EMPTY }] } },
  )
  expect((await succeed(owner.get(`/products/${id}`))).variants).toMatchObject([EMPTY])

  await succeed(owner.post(`/products/versions/${first.id}`))
  expect(await valuesOf(product)).toMatchObject(FILLED)
})

test('a duplicate keeps the fields that the table says, by either route', async () => {
  const { id, documentId } = await createFilled()
  const kept = inEachField(({ name, isCopied }) => (isCopied ? FILLED[name] : null))
  const copy = await succeed(owner.post(`/staff/products/${id}/duplicate`))
  expect(copy.variants).toMatchObject([kept])

  const { doc } = await succeed(owner.post(`/products/${documentId}/duplicate`))
  expect(doc.variants).toMatchObject([kept])
})

test('the shop shows only the SKU and the prices', async () => {
  const { id } = await createFilled()
  const [variant] = (await succeed(visitor.get(`/shop/products/${id}`))).variants
  expect(Object.keys(FILLED).filter((name) => name in variant)).toEqual([
    'sku',
    'price',
    'compareAtPrice',
  ])
})

test.each([
  ['csv', 'es'],
  ['csv', 'en'],
  ['xlsx', 'es'],
  ['xlsx', 'en'],
] as const)('an export as %s in %s brings every field back', async (format, locale) => {
  const handle = unique('fields-')
  const product = await createFilled({ handle })
  const response = await fetch(
    `${shopUrl}/api/staff/product-export?format=${format}&locale=${locale}`,
    {
      headers: { Authorization: `JWT ${owner.token}` },
    },
  )
  // Importing the whole file would undo other tests' changes.
  const { items } = await readCatalog(new Uint8Array(await response.arrayBuffer()))
  const file = await buffer(
    exportCatalog(
      items.filter((item) => item.handle === handle),
      { format, locale },
    ),
  )
  expect((await succeed(sendFile('/preview', file))).items).toMatchObject([
    { action: 'skip', variants: [FILLED] },
  ])

  await succeed(change(product, OTHER))
  expect((await importFile(file)).result).toMatchObject({ updated: 0 })
  // Without its fingerprints, every cell counts.
  const mapping = JSON.stringify({ [translate(locale, 'import.field.exported')]: null })
  expect((await importFile(file, `mapping=${mapping}`)).result).toMatchObject({ updated: 1 })
  expect(await valuesOf(product)).toMatchObject(FILLED)
})

test('an export without a field’s column leaves it alone', async () => {
  const handle = unique('fields-')
  const product = await createFilled({ handle })
  const file = (price) =>
    `Handle,Name (es),Price,Category key\n${handle},${product.name.es},${price},`
  expect(await succeed(sendFile('/preview', file(FILLED.price / 100)))).toMatchObject({
    layout: 'vitrina',
    items: [{ action: 'skip' }],
  })

  await importFile(file(20))
  expect(await valuesOf(product)).toMatchObject({ ...FILLED, price: 2000 })
})

test.each(GUARDED_CODES)('$name loses the spaces around it, by either route', async ({ name }) => {
  const product = await createFilled()
  await succeed(change(product, { [name]: ' 0077 ' }))
  expect((await valuesOf(product))[name]).toBe('0077')

  const variants = [{ id: product.variantId, [name]: ' 0099 ' }]
  await succeed(owner.patch(`/products/${product.documentId}`, { variants }))
  expect((await valuesOf(product))[name]).toBe('0099')
})
