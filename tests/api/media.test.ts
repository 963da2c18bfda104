import { readFile } from 'node:fs/promises'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { shopUrl, succeed, visitor } from '../support/api'
import { createPhoto, createProduct, photo, uploadForm } from '../support/catalog'
import { asNew, asOwner } from '../support/people'

const owner = await asOwner()
const upload = (...file) => owner.post('/media', uploadForm(...file), { 'Accept-Language': 'en' })
const download = async (url) =>
  sharp(await (await fetch(new URL(url, shopUrl))).arrayBuffer()).metadata()

test('an upload is turned upright, stripped and resized to WebP', async () => {
  const sideways = photo(1200, 700)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: 'Somebody' } })
  const { doc } = await succeed(upload(await sideways.toBuffer()))

  const copies = await Promise.all(
    [doc, doc.sizes.small, doc.sizes.medium].map(({ url }) => download(url)),
  )

  expect(copies.map(({ format, width, exif }) => [format, width, exif])).toEqual([
    ['webp', 700, undefined],
    ['webp', 360, undefined],
    ['webp', 600, undefined],
  ])
  expect(copies[0].height).toBe(1200)
})

test('a HEIC is converted', async () => {
  const heic = await readFile(new URL('fixtures/gradient.heic', import.meta.url))
  const { doc } = await succeed(upload(heic, 'IMG_0001.HEIC', 'application/octet-stream'))
  expect(await download(doc.url)).toMatchObject({ format: 'webp', width: 128, height: 160 })
})

test.each([
  ['notes.jpg', 'image/jpeg', 'just text'],
  ['logo.svg', 'image/svg+xml', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'],
  ['logo.png', 'image/png', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'],
])('%s (%s) is refused by name', async (name, type, content) => {
  const answer = await upload(content, name, type)
  expect([answer.status, answer.body.errors[0].message]).toEqual([
    400,
    expect.stringContaining(`“${name}” is not a photo`),
  ])
})

test('a file over 25 MB is refused with the limit', async () => {
  const answer = await upload(Buffer.alloc(25 * 2 ** 20 + 1))
  expect([answer.status, answer.body.errors[0].message]).toEqual([
    413,
    'The photo is larger than 25 MB.',
  ])
})

test('a translator describes a picture, but cannot replace it', async () => {
  const [translator, { id, url }] = [await asNew('translator'), await createPhoto()]

  expect((await translator.patch(`/media/${id}`, { alt: 'Una blusa' })).status).toBe(200)
  expect(
    (await translator.patch(`/media/${id}`, uploadForm(await photo().toBuffer()))).status,
  ).toBe(403)
  expect((await download(url)).width).toBe(80)
})

test('a deleted picture leaves its products', async () => {
  const { id } = await createPhoto()
  const product = await createProduct({ images: [{ image: id }] })
  const pictures = async () => (await visitor.get(`/shop/products/${product.id}`)).body.pictures

  expect(await pictures()).toHaveLength(1)
  await succeed(owner.delete(`/media/${id}`))
  expect(await pictures()).toEqual([])
})
