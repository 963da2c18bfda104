import sharp from 'sharp'
import { succeed, unique } from './api'
import { asOwner } from './people'

/** A product of one variant. `stock: null` leaves it untracked; other keys go to the product. */
export async function createProduct({ price = 50_000, stock = 5, ...changes } = {}) {
  const name = { es: unique('Prueba '), en: unique('Test ') }
  const variants = [{ price, stock: { count: stock } }]
  const owner = await asOwner()
  const product = await succeed(owner.post('/staff/products', { name, variants, ...changes }))
  return { ...product, variantId: product.variants[0].id }
}

export async function createCollection(fields = {}) {
  const owner = await asOwner()
  const data = { name: unique('Colección '), ...fields }
  return (await succeed(owner.post('/product-collections', data))).doc
}

/** The ids of a built-in option (`size` or `color`) and of its values, by key. */
export async function optionIds(key) {
  const owner = await asOwner()
  const [{ id }] = (await succeed(owner.get(`/options?where[key][equals]=${key}`))).docs
  const values = await succeed(owner.get(`/option-values?where[option][equals]=${id}&limit=100`))
  return { id, values: Object.fromEntries(values.docs.map((value) => [value.key, value.id])) }
}

/** A product in S, M and L, with those variants' ids by size. `prices` may differ by size. */
export async function createSized({ price = 50_000, stock = 5, prices = {} } = {}) {
  const size = await optionIds('size')
  const sizes = ['s', 'm', 'l']
  const variants = sizes.map((key) => ({
    price: prices[key] ?? price,
    optionValues: [size.values[key]],
    stock: { count: stock },
  }))
  const product = await createProduct({ options: [size.id], variants })
  const ids = sizes.map((key, index) => [key, product.variants[index].id])
  return { ...product, ...Object.fromEntries(ids) }
}

/** A variant's level, with the sum of its movements beside it. */
export async function stockOf(variantId) {
  const owner = await asOwner()
  const query = `?where[variantId][equals]=${variantId}&depth=0&pagination=false`
  const [level] = (await succeed(owner.get(`/stock-levels${query}`))).docs
  const movements = (await succeed(owner.get(`/stock-movements${query}`))).docs
  return { quantity: level.quantity, moved: movements.reduce((sum, { delta }) => sum + delta, 0) }
}

export function photo(width = 800, height = 1000) {
  return sharp({ create: { width, height, channels: 3, background: '#b4532a' } }).jpeg()
}

export function uploadForm(bytes, name = 'photo.jpg', type = 'image/jpeg') {
  const form = new FormData()
  form.set('file', new Blob([bytes], { type }), name)
  return form
}

export async function createPhoto() {
  const form = uploadForm(await photo(80, 100).toBuffer())
  return (await succeed((await asOwner()).post('/media', form))).doc
}
