import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { ProductCard, ProductView } from '@vitrina/shared/catalog/catalog-views'
import { shopUrl, succeed, visitor } from '../../support/api'
import { uploadForm } from '../../support/catalog'
import { asOwner } from '../../support/people'
import { inNewBrowser } from './visit'

const FOLDER = process.env.PHOTOS
const MAX_PHOTOS = 12
const GALLERY_SIZE = 3

/** The ids of the folder's JPEGs, in the order of their names. */
async function uploadPhotos(): Promise<string[]> {
  if (!FOLDER) return []
  const owner = await asOwner()
  const files = await readdir(FOLDER)
  const names = files.filter((name) => /\.jpe?g$/i.test(name)).sort()
  const ids: string[] = []
  for (const name of names.slice(0, MAX_PHOTOS)) {
    const form = uploadForm(await readFile(join(FOLDER, name)), name)
    ids.push((await succeed(owner.post('/media', form))).doc.id)
  }
  return ids
}

/** The hero takes the first photograph, and the products take them in turn. */
async function showPhotos(photos: string[], productIds: number[]): Promise<void> {
  const owner = await asOwner()
  await succeed(owner.post('/globals/home', { hero: { image: photos[0] } }))
  for (const [place, id] of productIds.entries()) {
    const images = Array.from({ length: GALLERY_SIZE }, (_, index) => ({
      image: photos[(place + index) % photos.length],
    }))
    const [product] = (await succeed(owner.get(`/products?where[number][equals]=${id}&depth=0`)))
      .docs
    await succeed(owner.patch(`/products/${product.id}`, { images }))
  }
}

const listed = async (query = ''): Promise<ProductCard[]> =>
  (await succeed(visitor.get(`/shop/products?locale=es${query}`))).items

/** The storage of a browser that pressed Add to cart. Another opens the cart, with nothing cached. */
function storageAfterAdding({ id, variants }: ProductView): Promise<string> {
  const { options } = variants.find(({ available }) => available > 0)!
  const url = `${shopUrl}/es/products/${id}?${new URLSearchParams(options)}`
  return inNewBrowser({ url, isIndexed: true }, async (context) => {
    const [page] = context.pages()
    await page.goto(url)
    await page.getByRole('button', { name: 'Agregar al carrito' }).first().click()
    await page.getByRole('link', { name: 'Carrito, 1' }).waitFor()
    return page.evaluate(() => JSON.stringify(localStorage))
  })
}

/** Photographs weigh far more than the demo's drawings, so the measured pages get them. */
export async function stageShop(): Promise<{ photos: number; productId: number; cart: string }> {
  const catalogue = await listed()
  const productId = catalogue.find(({ inStock }) => inStock)!.id
  const product: ProductView = await succeed(visitor.get(`/shop/products/${productId}?locale=es`))
  const shown = [...catalogue, ...(await listed('&featured=true')), ...product.related]

  const photos = await uploadPhotos()
  if (photos.length > 0) await showPhotos(photos, [...new Set(shown.map(({ id }) => id))])

  return { photos: photos.length, productId, cart: await storageAfterAdding(product) }
}
