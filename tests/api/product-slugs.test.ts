import { expect, test } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { createProduct } from '../support/catalog'
import { exportOf, findProduct, importFile, previewFile, undoImport } from '../support/imports'
import { opened, visit } from '../support/links'
import { asOwner } from '../support/people'

const owner = await asOwner()
const change = ({ id }, changes) => owner.patch(`/staff/products/${id}`, changes)
const slugOf = async ({ id }) => (await succeed(owner.get(`/staff/products/${id}`))).slug

test('a slug comes from the name, is unique, and outlasts a rename', async () => {
  const word = unique()
  const name = { es: `Suéter ${word}` }
  const products = await Promise.all([1, 2, 3].map(() => createProduct({ name })))
  const [first] = products

  expect(products.map(({ slug }) => slug).sort()).toEqual(
    ['', '-2', '-3'].map((end) => `sueter-${word}${end}`),
  )
  await succeed(change(first, { name: { es: 'Otro nombre' } }))
  expect(await slugOf(first)).toBe(first.slug)
  for (const asked of [first.slug, first.id]) {
    expect(await visit(`/es/products/${asked}`)).toEqual([200, null])
    expect((await opened(`/es/products/${asked}`)).canonical).toBe(`/es/products/${first.slug}`)
  }
})

test('a name of digits gives no product number, and nobody may type one, or another’s slug', async () => {
  const digits = String(Date.now())
  const [numeric, other] = [await createProduct({ name: { es: digits } }), await createProduct()]
  expect(numeric.slug).toBe(`producto-${digits}`)

  for (const [slug, words] of [
    ['12', 'product’s number'],
    ['¿?', 'letters'],
    [numeric.slug.toUpperCase(), 'Another product'],
  ]) {
    const { status, body } = await owner.patch(`/staff/products/${other.id}?locale=en`, { slug })
    expect([status, body.error.fields.slug]).toEqual([400, expect.stringContaining(words)])
    expect((await owner.patch(`/products/${other.documentId}`, { slug })).status).toBe(400)
  }
  expect(await slugOf(other)).toBe(other.slug)
})

test('every former slug leads straight to the present one, which may be one of them', async () => {
  const product = await createProduct()
  const [a, b, c] = [product.slug, unique('b-'), unique('c-')].map((slug) => `/products/${slug}`)
  await opened(a)
  await succeed(change(product, { slug: b.split('/')[2] }))
  await succeed(owner.patch(`/products/${product.documentId}`, { slug: c.split('/')[2] }))

  expect(await visit(a)).toEqual([301, c])
  expect(await visit(`/en${b}?size=m`)).toEqual([301, `/en${c}?size=m`])

  await succeed(change(product, { slug: '' }))
  expect([await visit(a), await visit(b), await visit(c)]).toEqual([
    [200, null],
    [301, a],
    [301, a],
  ])
  expect((await succeed(owner.get(`/redirects?where[from][equals]=${a}`))).docs).toEqual([])
})

test('restoring a version leaves the slug, and a copy gets its own', async () => {
  const product = await createProduct()
  const slug = unique('nuevo-')
  const [version] = (
    await succeed(owner.get(`/products/versions?where[parent][equals]=${product.documentId}`))
  ).docs
  await succeed(change(product, { slug }))
  await succeed(owner.post(`/products/versions/${version.id}`))

  expect(await slugOf(product)).toBe(slug)
  const inAdmin = await succeed(owner.post(`/staff/products/${product.id}/duplicate`))
  const inCms = (await succeed(owner.post(`/products/${product.documentId}/duplicate`))).doc
  expect([inAdmin.slug, inCms.slug]).toEqual([`${product.slug}-copia`, `${product.slug}-copia-2`])
})

test('a hidden product’s slug opens nothing', async () => {
  const { slug } = await createProduct({ visible: false })
  expect((await visitor.get(`/shop/products/${slug}`)).status).toBe(404)
  for (const path of [`/products/${slug}`, `/productos/${slug}/`, `/product/${slug}`])
    expect(await visit(path)).toEqual([404, null])
})

test('search texts make the page’s metadata, and wait at the desk', async () => {
  const searchTitle = { es: unique('Título ') }
  const product = await createProduct({ searchTitle, searchDescription: { es: 'Tejido <a mano>' } })

  const page = await opened(`/es/products/${product.slug}`)
  expect(page.title).toBe(searchTitle.es)
  expect(page.html).toContain('<meta name="description" content="Tejido &lt;a mano&gt;"')
  expect((await opened(`/en/products/${product.slug}`)).title).toBe(product.name.en)
  const desk = await succeed(
    owner.get(`/translations?target=en&kind=products&search=${encodeURIComponent(searchTitle.es)}`),
  )
  expect(JSON.stringify(desk)).toContain(`products:${product.documentId}:searchTitle`)
})

test('an export’s edited slug and search title apply, a taken slug warns, and undo takes both back', async () => {
  const word = unique()
  const file = `Handle,Title,Variant Price,SEO Title\n${word}-a,A ${word},10,Antes\n${word}-b,B ${word},10,`
  await importFile(file, 'locale=es')
  expect((await previewFile(file)).totals).toMatchObject({ skip: 2 })
  const edited = (await exportOf(word))(([a, b]) => {
    Object.assign(a, {
      'Final del enlace': `Nuevo ${word}`,
      'Título para buscadores (es)': 'Después',
    })
    b['Final del enlace'] = `${word}-a`
  })

  const { items, problems } = await previewFile(edited)
  expect(items[0].changes.map(({ field, to }) => [field, to])).toEqual([
    ['slug', `nuevo-${word}`],
    ['searchTitle', 'Después'],
  ])
  expect(problems).toMatchObject([{ row: 3, level: 'warning', code: 'slugKept' }])
  const done = await importFile(edited, 'locale=es')
  await expect.poll(() => visit(`/products/${word}-a`)).toEqual([301, `/products/nuevo-${word}`])

  expect(await undoImport(done)).toMatchObject({ restored: 1, kept: 0 })
  expect(await findProduct(`${word}-a`)).toMatchObject({
    slug: `${word}-a`,
    searchTitle: { es: 'Antes' },
  })
  await expect.poll(() => visit(`/products/nuevo-${word}`)).toEqual([301, `/products/${word}-a`])
})

test('undo removes what an import added, but for a product whose slug was edited', async () => {
  const word = unique()
  const done = await importFile(
    `Type,SKU,Name,Regular price,Parent\nsimple,${word}1,A ${word},10,\nsimple,${word}2,B ${word},10,`,
  )
  await succeed(change(await findProduct(`${word}2`), { slug: `otro-${word}` }))

  expect(await undoImport(done)).toMatchObject({ removed: 1, kept: 1 })
})
