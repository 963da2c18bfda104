import { createServer } from 'node:http'
import path from 'node:path'
import { ObjectId } from 'mongodb'
import { expect, it, vi } from 'vitest'
import { succeed, unique } from '../support/api'
import { createProduct, photo, stockOf } from '../support/catalog'
import { findProduct, finished, importFile, sendFile, shopifyFile } from '../support/imports'
import { buy } from '../support/orders'
import { asOwner } from '../support/people'
import { claimingToBe } from '../support/pictures'
import { ROOT, runNode } from '../support/run-node'
import { database, recordsOf } from '../support/stored-products'

const owner = await asOwner()

it('downloads only through the guard, and takes uploads by their name or a SKU', async () => {
  const handle = unique()
  let requests = 0
  const server = createServer((_, response) => response.end(String(++requests)))
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const link = (name) => `http://127.0.0.1:${server.address().port}/${handle}%20${name}.jpg?v=1`
  const file = shopifyFile(
    `${handle},Hat,,Color,Black,1,10,${handle}-N,${link('front')}`,
    `${handle},,,,White,1,10,${handle}-B,${link('back')}`,
  )
  expect((await importFile(file)).pictures.total).toBe(0)
  const { pictures, warnings } = await importFile(file, 'images=1')
  server.close()
  expect([requests, pictures]).toEqual([0, { total: 2, done: 2, failed: 2 }])
  expect(warnings[0]).toMatchObject({ row: 2, message: expect.stringContaining('private network') })

  const bytes = await photo(40, 50).toBuffer()
  const upload = (name, body = bytes) => sendFile(`/pictures?name=${handle}${name}`, body)
  expect((await upload('-unknown.jpg')).body).toEqual({ products: [] })
  expect((await upload('-b.jpg', 'text')).status).toBe(400)
  const mural = await upload('-b.jpg', await claimingToBe(16_000, 16_000))
  expect(mural.body.error.fields.file).toMatch(/16,000 × 16,000 px.* 250 mega/)
  for (const name of ['-b_2.jpg', ' back.webp', ' FRONT.jpg', '-b_2.jpg', ' back.jpg']) {
    expect((await upload(name)).body.products).toMatchObject([{ name: 'Hat' }])
  }
  expect((await recordsOf(handle)).listing.images).toMatchObject([
    { url: expect.stringContaining('front'), color: null },
    { url: expect.stringContaining('back'), color: null },
    { url: expect.stringContaining('b-2'), color: 'white' },
  ])
})

async function productsOf(name) {
  const { body } = await sendFile(
    `/pictures?name=${encodeURIComponent(name)}`,
    await photo(40, 50)
      .withExif({ IFD0: { ImageDescription: unique() } })
      .toBuffer(),
  )
  return body.products?.map(({ id }) => id) ?? body.error.fields.file
}

it('takes a photo named after its product, however the name is written', async () => {
  const mark = unique()
  const make = (es, more) => createProduct({ name: { es: `${mark} ${es}` }, ...more })
  const bag = await make('Bolsa de palma', { handle: `${mark}-tote` })
  const cushion = await createProduct({ name: { es: `${mark} Cojín`, en: `${mark} Cushion` } })
  const [bow, overalls, scarf] = [await make('Moño'), await make('Mono'), await make('Pañuelo')]
  const [candle, second] = [await make('Vela'), await make('Vela 2')]
  const coded = await make('Taza', { variants: [{ price: 100, barcode: `${mark}-750` }] })

  for (const [name, { id }] of [
    ['_BOLSA_DE_PALMA (3).JPG', bag],
    ['-bolsa-de-palma.jpg', bag],
    ['-tote-2.jpg', bag],
    [' Coji\u0301n 2.jpg', cushion],
    ['-cushion.webp', cushion],
    ['-mono.jpg', overalls],
    ['-mon\u0303o.jpg', bow],
    ['-panuelo.jpg', scarf],
    ['-vela-2.jpg', second],
    ['-vela-2-2.jpg', second],
    [' Vela (2).jpg', candle],
    ['-vela-3.jpg', candle],
    ['-750.jpg', coded],
  ])
    expect.soft(await productsOf(mark + name), name).toEqual([id])

  expect((await recordsOf(`${mark}-tote`)).listing.images.map(({ url }) => url)).toEqual(
    [/bolsa-de-palma(?!-3\b)/, /tote-2/, /palma-3/].map((name) => expect.stringMatching(name)),
  )
})

it('never guesses between products of one name, and prefers a SKU to a name', async () => {
  const name = unique()
  await createProduct({ name: { es: name } })
  const twin = await createProduct({ name: { en: name }, handle: `${name}-2` })
  for (const file of [`${name}.jpg`, `${name}-2.jpg`]) expect(await productsOf(file)).toMatch(/SKU/)

  const variants = [{ id: twin.variantId, sku: name }]
  await succeed(owner.patch(`/staff/products/${twin.id}`, { variants }))
  expect(await productsOf(`${name}.jpg`)).toEqual([twin.id])
})

it('tells apart the photos that a file named mono.jpg and moño.jpg', async () => {
  const mark = unique()
  await importFile(
    shopifyFile(`${mark}-a,A,,,,1,10,,${mark}mono.jpg`, `${mark}-b,B,,,,1,10,,${mark}moño.jpg`),
  )
  expect(await productsOf(`${mark}moño.jpg`)).toEqual([(await findProduct(`${mark}-b`)).id])
})

it('fetches a picture once, and resumes a killed import without undoing a sale made meanwhile', async () => {
  const name = unique()
  const [shared, page] = [`https://pictures.invalid/${name}.jpg`, 'https://pictures.invalid/page']
  const mural = 'https://pictures.invalid/mural'
  const pictured = shopifyFile(
    `${name}-a,A,,,,5,10,SOLD,${shared}`,
    `${name}-b,B,,,,5,10,,${shared}`,
    `${name}-b,,,,,,,,${page}`,
    `${name}-b,,,,,,,,${mural}`,
  )
  const fillers = Array.from({ length: 100 }, (_, n) => `${name}-${n},Filler,,,,1,10,,,false`)
  const long = shopifyFile(...fillers, `${name}-a,A,,,,9,10,SOLD`, `${name}-b,B,,,,9,10`).replace(
    'Image Src',
    'Image Src,Published',
  )
  const script = [
    '--conditions=production',
    '--import=tsx',
    '../tests/support/interrupted-import.ts',
  ]
  const { status, stdout } = await runNode([...script, pictured, long], {
    cwd: path.join(ROOT, 'cms'),
  })
  expect(status).toBe('SIGKILL')
  expect(stdout.trim().split('\n')).toEqual([shared, page, mural, page, mural])
  const [a, b] = [await findProduct(`${name}-a`), await findProduct(`${name}-b`)]
  expect([a.images.length, b.images]).toEqual([1, a.images])

  const [cut, earlier] = (await succeed(owner.get('/staff/imports'))).items
  expect((await finished(earlier.id)).warnings).toMatchObject([
    { message: expect.stringContaining('not a photo') },
    { message: expect.stringContaining('250 megapixels') },
  ])
  expect(cut).toMatchObject({ state: 'running', done: 100, total: 102 })
  await buy(a.variants[0].id)
  // Instead of waiting out the dead process's lease.
  await database
    .collection('payload-jobs')
    .updateOne({ 'input.id': cut.id }, { $set: { waitUntil: new Date() } })
  expect(await finished(cut.id)).toMatchObject({
    result: { added: { products: 100 }, restocked: 1 },
    warnings: [{ row: 102, message: expect.stringContaining('The stock of SOLD changed') }],
  })
  expect(await stockOf(a.variants[0].id)).toEqual({ quantity: 4, moved: 4 })
  expect(await stockOf(b.variants[0].id)).toEqual({ quantity: 9, moved: 9 })

  const numbers = await database
    .collection('products')
    .distinct('number', { handle: RegExp(`^${name}-\\d`) })
  await database.collection('products').deleteMany({ number: { $in: numbers } })
  await database.collection('listings').deleteMany({ _id: { $in: numbers } })
})

it.each([
  ['keeps killing the CMS', { unfinishedRuns: 5 }],
  ['is cancelled', { error: { cancelled: true } }],
])('ends an import whose job %s', async (_fate, job) => {
  const importId = new ObjectId((await importFile(shopifyFile(`${unique()},Hat,,,,1,10,`))).id)
  const unfinished = { state: 'running', total: 5, 'pictures.total': 1 }
  await database.collection('imports').updateOne({ _id: importId }, { $set: unfinished })
  const picture = { product: new ObjectId(), source: unique(), wantedBy: importId }
  await database.collection('import-pictures').insertOne(picture)
  const input = { id: String(importId) }
  await database.collection('payload-jobs').insertOne({ taskSlug: 'runImport', input, ...job })

  await vi.waitFor(
    async () =>
      expect(await succeed(owner.get(`/staff/imports/${importId}`))).toMatchObject({
        state: 'failed',
        pictures: { total: 1, done: 1, failed: 1 },
      }),
    { timeout: 20_000 },
  )
})
