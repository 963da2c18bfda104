import { BUILT_IN_IDS } from '@vitrina/shared/sales/delivery'
import { expect, onTestFinished, test } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { createPhoto, createProduct, optionIds } from '../support/catalog'
import { asNew, asOwner } from '../support/people'

const owner = await asOwner()
const editor = await asNew('editor')
const size = await optionIds('size')
const AS_FORM = '?depth=0&locale=es&fallback-locale=null'
const storedAs = ({ id }) => succeed(owner.get(`/staff/products/${id}`))
const inAdmin = ({ id }, changes) => succeed(owner.patch(`/staff/products/${id}`, changes))

/** Like a form in /cms, it sends all that it shows, and the document as it was opened. */
async function openForm(person, path) {
  const opened = await succeed(person.get(path + AS_FORM))
  const send = path.startsWith('/globals') ? person.post : person.patch
  const save = (changes, headers?) =>
    send(path + AS_FORM, { ...opened, _opened: JSON.stringify(opened), ...changes }, headers)
  return { opened, save }
}

test.each([
  ['an owner', owner],
  ['an editor', editor],
])('%s who renames a product leaves the price and visibility set meanwhile', async (_, person) => {
  const product = await createProduct({ variants: [{ price: 100, cost: 40 }] })
  const form = await openForm(person, `/products/${product.documentId}`)
  const variants = [{ id: product.variantId, price: 99_900, cost: 50 }]
  await inAdmin(product, { visible: false, variants })
  await succeed(form.save({ name: 'Otro nombre' }))

  expect(await storedAs(product)).toMatchObject({
    name: { es: 'Otro nombre', en: product.name.en },
    visible: false,
    variants,
  })
})

test('a price that both changed is named, and replaced only once that was seen', async () => {
  const product = await createProduct()
  const form = await openForm(owner, `/products/${product.documentId}`)
  await inAdmin(product, { featured: true, variants: [{ id: product.variantId, price: 99_900 }] })
  const variants = [{ ...form.opened.variants[0], price: 100 }]
  const english = { 'Accept-Language': 'en' }

  const { status, body } = await form.save({ variants }, english)
  expect(status).toBe(409)
  const [{ message }] = body.errors[0].data.errors
  expect(message).toMatch(/^Variant 1 › Price.*: 999\.00$/)
  const inSpanish = await form.save({ variants }, { 'Accept-Language': 'es' })
  expect(inSpanish.body.errors[0].data.errors[0].message).toBe('Variante 1 › Precio: 999.00')
  expect((await form.save({ variants, _overruled: 'Another' }, english)).status).toBe(409)
  expect((await storedAs(product)).variants).toMatchObject([{ price: 99_900 }])

  await succeed(form.save({ variants, _overruled: message }, english))
  expect(await storedAs(product)).toMatchObject({ featured: true, variants: [{ price: 100 }] })
})

test('variants and photos added meanwhile stay, and those that the form removed go', async () => {
  const sized = (key) => ({ price: 100, optionValues: [size.values[key]] })
  const [old, added] = [{ image: (await createPhoto()).id }, { image: (await createPhoto()).id }]
  const product = await createProduct({
    images: [old],
    options: [size.id],
    variants: [sized('s'), sized('m')],
  })
  const form = await openForm(owner, `/products/${product.documentId}`)
  const kept = product.variants.map(({ id }) => ({ id }))
  await inAdmin(product, { images: [old, added], variants: [...kept, sized('l')] })
  await succeed(form.save({ images: 0, variants: form.opened.variants.slice(1) }))

  expect(await storedAs(product)).toMatchObject({
    images: [added],
    variants: [sized('m'), sized('l')],
  })
})

test('a category keeps the name that it was given meanwhile', async () => {
  const { doc } = await succeed(owner.post('/categories', { name: unique() }))
  const path = `/categories/${doc.id}`
  onTestFinished(() => owner.delete(path))
  const form = await openForm(owner, path)
  await succeed(editor.patch(`${path}?locale=es`, { name: 'Rebozos finos' }))

  expect((await succeed(form.save({ sortOrder: 7 }))).doc).toMatchObject({
    name: 'Rebozos finos',
    sortOrder: 7,
  })
})

test('the settings keep a value that was set meanwhile', async () => {
  const form = await openForm(owner, '/globals/settings')
  const { defaultWeight } = form.opened.shipping
  const weigh = (defaultWeight) => owner.post('/globals/settings', { shipping: { defaultWeight } })
  onTestFinished(() => weigh(defaultWeight))
  await succeed(weigh(defaultWeight + 100))

  expect((await succeed(form.save({}))).result.shipping.defaultWeight).toBe(defaultWeight + 100)
})

test('a shipping method keeps a price that was set meanwhile', async () => {
  const form = await openForm(owner, `/shipping-methods/${BUILT_IN_IDS.standard}`)
  const [{ price }] = form.opened.rates
  const setPrice = (price) => owner.post('/globals/settings', { shipping: { standard: { price } } })
  onTestFinished(() => setPrice(price))
  await succeed(setPrice(price + 100))

  expect((await succeed(form.save({}))).doc.rates).toMatchObject([{ price: price + 100 }])
})

test('a program that sends a whole product back still replaces it', async () => {
  const product = await createProduct({ price: 100 })
  const form = await openForm(owner, `/products/${product.documentId}`)
  await inAdmin(product, { variants: [{ id: product.variantId, price: 200 }] })
  await succeed(form.save({ _opened: undefined }))
  expect((await storedAs(product)).variants).toMatchObject([{ price: 100 }])
})

test('a conflict tells nothing to those who may not read it, and a damaged form is refused', async () => {
  const { documentId, variantId } = await createProduct({ variants: [{ price: 1, cost: 4_321 }] })
  const path = `/products/${documentId}`
  const { opened, save } = await openForm(editor, path)
  const withCost = (cost) => ({ ...opened, variants: [{ ...opened.variants[0], cost }] })
  const guess = { ...withCost(2), _opened: JSON.stringify(withCost(1)) }

  expect(JSON.stringify((await save(guess)).body)).not.toMatch(/43\.21|"cost"/)
  expect((await visitor.patch(path, guess)).status).toBe(403)
  expect((await save({ _opened: '{' })).status).toBe(400)
  expect((await succeed(owner.get(path))).variants).toMatchObject([{ id: variantId, cost: 4_321 }])
})
