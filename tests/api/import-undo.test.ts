import { ObjectId } from 'mongodb'
import { expect, it, onTestFinished } from 'vitest'
import { succeed, unique } from '../support/api'
import { createPhoto, photo, stockOf } from '../support/catalog'
import { exportOf, findProduct, importFile, sendFile, undoImport } from '../support/imports'
import { buy } from '../support/orders'
import { asOwner } from '../support/people'
import { all, database } from '../support/stored-products'

const owner = await asOwner()
const HEADER = 'Producto,Categoría,Color,Precio,Existencias,Código,Descripción,Foto'
const importSheet = (rows, query = '') =>
  importFile([HEADER, ...rows].join('\n'), `locale=es&${query}`)
const edit = (product, changes) => succeed(owner.patch(`/staff/products/${product.id}`, changes))
const statusOf = ({ id }) => succeed(owner.get(`/staff/imports/${id}`))
const content = ({ updatedAt: _changes, ...product }) => product

it('restores what it changed, and removes what it added with its categories, options and values', async () => {
  const word = unique()
  await importSheet([
    `Blusa ${word},Bolsas,Rojo,300,4,${word}-1,Fresca`,
    `Blusa ${word},,Azul,300,3,${word}-2`,
  ])
  const before = await findProduct(`blusa-${word}`)
  const last = await importSheet(
    [
      `Camisa ${word},Camisas ${word},Rojo,350,9,${word}-1,Otro texto,${word}.jpg`,
      `Camisa ${word},,Verde ${word},350,2,`,
      `Vela ${word},Velas ${word},,120,6,`,
    ],
    'updateStock=1&moveCategories=1&remove=all',
  )
  await succeed(sendFile(`/pictures?name=${word}.jpg`, await photo(40, 50).toBuffer()))
  const changed = await findProduct(`blusa-${word}`)
  expect(changed).toMatchObject({ images: [{}], variants: [{ stock: 9 }, { stock: 2 }] })

  expect(await undoImport(last)).toMatchObject({
    removed: 1,
    restored: 1,
    kept: 0,
    done: 2,
    total: 2,
  })
  expect(content(await findProduct(`blusa-${word}`))).toEqual(content(before))
  expect(await stockOf(before.variants[1].id)).toEqual({ quantity: 3, moved: 3 })
  expect(await stockOf(changed.variants[1].id)).toEqual({ quantity: 0, moved: 0 })
  expect(await findProduct(`vela-${word}`)).toBeUndefined()
  expect(await all('categories', { slug: RegExp(word) })).toEqual([])
  expect(await all('option-values', { key: RegExp(word) })).toEqual([])
  expect((await succeed(owner.get('/staff/activity'))).items.slice(0, 2)).toMatchObject([
    {
      by: process.env.OWNER_EMAIL,
      subject: expect.stringContaining('deshecha'),
      subjects: { en: 'Import undone: 1 product removed and 1 restored' },
    },
    { kind: 'price', changes: [{ from: 35_000, to: 30_000 }] },
  ])
})

it('leaves alone what was sold or edited since, and takes back the rest of it', async () => {
  const word = unique()
  const row = (letter, price, stock, text = '') => `${word} ${letter},,,${price},${stock},,${text}`
  await importSheet([row('a', 100, 5, 'Antes'), row('b', 100, 5), row('c', 100, 5)])
  const last = await importSheet(
    [
      row('a', 200, 5, 'Después'),
      row('b', 200, 20),
      row('c', 200, 20),
      row('d', 50, ''),
      row('e', 50, 1),
      row('f', 50, 1),
    ],
    'updateStock=1',
  )
  const [a, b, c, d, e, f] = await Promise.all(
    [...'abcdef'].map((letter) => findProduct(`${word}-${letter}`)),
  )
  await edit(a, {
    name: { en: `English ${word}` },
    variants: [{ id: a.variants[0].id, price: 25_000 }],
  })
  await buy(b.variants[0].id, 2)
  await succeed(owner.post(`/staff/stock/${c.variants[0].id}`, { count: 17, seen: 20 }))
  await buy(d.variants[0].id)
  await edit(e, { images: [{ image: (await createPhoto()).id }] })
  await succeed(owner.delete(`/products/${f.documentId}`))

  const { keptProducts, ...undo } = await undoImport(last)
  expect(undo).toMatchObject({ removed: 0, restored: 1, kept: 4 })
  expect(keptProducts.map(({ id, reason }) => [id, reason])).toEqual([
    [a.id, 'edited'],
    [c.id, 'edited'],
    [d.id, 'sold'],
    [e.id, 'edited'],
  ])
  const after = await Promise.all([...'abc'].map((letter) => findProduct(`${word}-${letter}`)))
  expect(after).toMatchObject([
    { name: { en: `English ${word}` }, variants: [{ price: 25_000 }] },
    { variants: [{ price: 10_000, stock: 3 }] },
    { variants: [{ price: 10_000, stock: 17 }] },
  ])
  expect(JSON.stringify(after[0].description.es)).toContain('Antes')
})

it('brings back the variants that other options replaced, unless a new one has sold', async () => {
  const word = unique()
  const plain = [`${word} a,,,100,5`, `${word} b,,,100,5`]
  await importSheet(plain)
  const before = await findProduct(`${word}-a`)
  const last = await importSheet([
    `${word} a,,Rojo,200,1`,
    `${word} b,,Rojo,200,1`,
    `${word} b,,Azul,200,1`,
  ])
  const sold = await findProduct(`${word}-b`)
  await buy(sold.variants[0].id)

  expect(await undoImport(last)).toMatchObject({
    restored: 1,
    keptProducts: [{ id: sold.id, reason: 'sold' }],
  })
  expect(content(await findProduct(`${word}-a`))).toEqual(content(before))
  expect((await findProduct(`${word}-b`)).version).toBe(sold.version)
})

it('takes back a translation that it added', async () => {
  const word = unique()
  await importSheet([`${word},,Miel ${word},100,5`])
  const last = await importFile(
    (await exportOf(word))((rows) => (rows[0]['Valor de la opción 1 (en)'] = word)),
    '',
  )
  const label = async () => (await all('option-values', { key: RegExp(word) }))[0].label.en
  expect(await label()).toBe(word)
  await undoImport(last)
  expect(await label()).toBeNull()
})

it('is only for the last import that changed anything, and happens once', async () => {
  const word = unique()
  const first = await importSheet([`${word},,,100,5`])
  const second = await importSheet([`${word},,,200,5`])
  const idle = await importSheet([`${word},,,200,5`])
  const statuses = await Promise.all([first, second, idle].map(statusOf))
  expect(statuses.map(({ canUndo }) => canUndo)).toEqual([false, true, false])
  const refusal = { status: 409, body: { error: { code: 'not_last_import' } } }
  expect(await owner.post(`/staff/imports/${first.id}/undo`, {})).toMatchObject(refusal)

  const [undo] = await Promise.all([undoImport(second), undoImport(second)])
  expect(await undoImport(second)).toEqual(undo)
  expect(undo).toMatchObject({ done: 1, restored: 1 })
  expect(await owner.post(`/staff/imports/${first.id}/undo`, {})).toMatchObject(refusal)
  expect((await findProduct(word)).variants).toMatchObject([{ price: 10_000 }])
  expect(await all('import-journal', {})).toEqual([])
})

it('lets no file be checked or imported until it ends, since it may remove what the file finds', async () => {
  const word = unique()
  const { id } = await importSheet([`${word},,,100,5`])
  const record = { _id: new ObjectId(id) }
  const imports = database.collection('imports')
  await imports.updateOne(record, { $set: { undo: { state: 'running', keptProducts: [] } } })
  onTestFinished(() => imports.updateOne(record, { $unset: { undo: '' } }))

  for (const path of ['/preview', '?skipErrors=1']) {
    expect(await sendFile(path, `${HEADER}\n${word},,,200,5`)).toMatchObject({
      status: 409,
      body: { error: { code: 'undo_running' } },
    })
  }
})
