import sharp from 'sharp'
import { expect, test } from 'vitest'
import { shopUrl, succeed, visitor } from '../support/api'
import { createPhoto, createProduct, photo, uploadForm } from '../support/catalog'
import { asNew, asOwner } from '../support/people'
import { claimingToBe, heicFixture } from '../support/pictures'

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
  const heic = await heicFixture('gradient')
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

test.each([
  [
    'en',
    '“mural.jpg” has 256 megapixels (16,000 × 16,000 px). The limit for this kind of file is 250 megapixels',
  ],
  [
    'es',
    '«mural.jpg» tiene 256 megapíxeles (16,000 × 16,000 px). El límite para este tipo de archivo es de 250 megapíxeles',
  ],
])('too many pixels are refused with the limit, in %s', async (language, words) => {
  const form = uploadForm(await claimingToBe(16_000, 16_000), 'mural.jpg')
  const { status, body } = await owner.post('/media', form, { 'Accept-Language': language })
  const message = expect.stringContaining(words)
  expect([status, body.errors]).toMatchObject([
    400,
    [{ message, data: { errors: [{ path: 'file', message }] } }],
  ])
})

test('a picture that is refused as a replacement leaves the old one', async () => {
  const { id, url } = await createPhoto()
  const form = uploadForm(await claimingToBe(16_000, 16_000))
  expect((await owner.patch(`/media/${id}`, form)).body.errors[0].message).toContain('250')
  expect((await download(url)).width).toBe(80)
})

test('twenty photos sent at once are all kept', async () => {
  // More than there is room for, though they are quick to decode.
  const padded = Buffer.concat([await photo(80, 100).toBuffer(), Buffer.alloc(5 * 2 ** 20)])
  const files = Array.from({ length: 20 }, (_, index) =>
    index % 4 ? padded : padded.subarray(0, 9000),
  )
  const kept = await Promise.all(files.map((bytes) => succeed(upload(bytes))))
  expect(new Set(kept.map(({ doc }) => doc.filename)).size).toBe(20)
})

test('a large form is not even parsed for someone who may not upload', async () => {
  const broken = Buffer.alloc(2 * 2 ** 20)
  for (const body of [broken, new Blob([broken]).stream()]) {
    const headers = { 'Content-Type': 'multipart/form-data; boundary=x' }
    const init = { method: 'POST', headers, body, duplex: 'half' }
    expect((await fetch(`${shopUrl}/api/media`, init)).status).toBe(403)
  }
})

test('a form of unknown length is taken, large or small', async () => {
  for (const padding of [0, 2 * 2 ** 20]) {
    const bytes = Buffer.concat([await photo(80, 100).toBuffer(), Buffer.alloc(padding)])
    const { body, headers } = new Response(uploadForm(bytes))
    headers.set('Authorization', `JWT ${owner.token}`)
    const init = { method: 'POST', headers, body, duplex: 'half' }
    expect((await fetch(`${shopUrl}/api/media`, init)).status).toBe(201)
  }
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
