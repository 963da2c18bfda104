import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { promisify } from 'node:util'
import { expect, it, onTestFinished } from 'vitest'
import { shopUrl, succeed, unique, visitor } from '../support/api'
import { createProduct } from '../support/catalog'
import { asOwner } from '../support/people'

const CMS = path.resolve(import.meta.dirname, '../../cms')
const IMPORT = ['--conditions=production', '--import', 'tsx', 'src/commands/import.ts']
const SOON = { timeout: 2000 }

async function search(q) {
  const found = await succeed(visitor.get(`/shop/products?${new URLSearchParams({ q })}`))
  return found.items.map(({ id }) => id)
}

const read = async (file) => (await fetch(shopUrl + file)).text()

it('finds a product in either language, and follows its changes', async () => {
  const [mark, renamed] = [unique('m1'), unique('r1')]
  const owner = await asOwner()
  const { id } = await createProduct({
    name: { es: `Suéter de algodón ${mark}`, en: 'Cotton sweater' },
  })
  for (const word of ['sueter', 'SUÉTERES', 'suetr', 'sweater'])
    await expect.poll(() => search(`${word} ${mark}`), SOON).toEqual([id])

  await succeed(owner.patch(`/staff/products/${id}`, { name: { es: `Lámpara ${renamed}` } }))
  await expect.poll(() => search(`lanpara ${renamed}`), SOON).toEqual([id])
  expect(await search(mark)).toEqual([])

  await succeed(owner.patch(`/staff/products/${id}`, { visible: false }))
  expect(await search(renamed)).toEqual([])
})

it('puts a whole SKU or barcode first, for shoppers and for staff', async () => {
  const [left, right, barcode] = [unique('a1'), unique('b1'), unique('c1')]
  const { id } = await createProduct({
    variants: [{ price: 100, sku: `${left}-${right}`, barcode }],
  })
  const named = await createProduct({ name: { es: `${right} ${left} ${barcode}` } })
  const owner = await asOwner()

  for (const route of ['/shop/products', '/staff/products', '/staff/sales/products']) {
    for (const q of [`${left}-${right}`, barcode]) {
      const found = async () => (await succeed(owner.get(`${route}?q=${q}`))).items
      await expect.poll(found, SOON).toMatchObject([{ id }, { id: named.id }])
    }
  }
})

it('finds what another process wrote', async () => {
  const mark = unique('i1')
  const folder = mkdtempSync(path.join(tmpdir(), 'vitrina-search-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const file = path.join(folder, 'products.csv')
  writeFileSync(file, `Handle,Title,Variant Price\n${mark},Poncho ${mark},100\n`)
  expect(await search(mark)).toEqual([])

  await promisify(execFile)(process.execPath, [...IMPORT, file], { cwd: CMS })

  await expect.poll(() => search(mark), SOON).toHaveLength(1)
})

it('reads patterns, operators and endless queries as plain words', async () => {
  for (const q of ['.*', '$ne', '{"$ne":null}', 'x'.repeat(10_000)])
    expect(await search(q)).toEqual([])
})

it('lists only what is public in the sitemap and the feeds', async () => {
  const [shown, hidden] = [await createProduct(), await createProduct({ visible: false })]
  const draft = unique('draft')
  const owner = await asOwner()
  const { doc } = await succeed(owner.post('/pages?draft=true', { title: draft, slug: draft }))
  onTestFinished(() => owner.delete(`/pages/${doc.id}`))

  const sitemap = await read('/sitemap.xml')
  for (const page of [`/es/products/${shown.slug}`, '/en/about', '/en/pages/privacy-policy'])
    expect(sitemap).toContain(`${page}</loc>`)
  expect(sitemap).not.toContain(`/products/${hidden.slug}<`)
  expect(sitemap).not.toContain(draft)
  expect(await read('/robots.txt')).toMatch(/^Sitemap: http.*\/sitemap\.xml$/m)

  for (const locale of ['es', 'en']) {
    const feed = await read(`/${locale}/feed.xml`)
    expect(feed).toContain(shown.name[locale])
    expect(feed).not.toContain(hidden.variantId)
  }
})

it('gives an item of the feed the id and the GTIN of its offer on the page', async () => {
  const owner = await asOwner()
  const fields = { name: unique('Niñas '), department: 'clothing', ageGroup: 'kids' }
  const { doc: category } = await succeed(owner.post('/categories', fields))
  const { id, variantId } = await createProduct({
    category: category.id,
    variants: [{ price: 100, sku: unique('SKU '), barcode: '7501031311309' }],
  })

  const item = (await read('/es/feed.xml')).split('\n').find((line) => line.includes(variantId))
  expect(item).toContain(`<g:id>${variantId}</g:id>`)
  expect(item).toContain('<g:gtin>7501031311309</g:gtin>')
  expect(item).toContain('<g:gender>unisex</g:gender><g:age_group>kids</g:age_group>')
  expect(await read(`/es/products/${id}`)).toContain(`"sku":"${variantId}","gtin":"7501031311309"`)
})

it.each(['', '/products', '/collections', '/about', '/contact', '/blog', '/pages/privacy-policy'])(
  'describes /en%s in its first response',
  async (page) => {
    const [head] = (await read(`/en${page}`)).split('</head>')
    expect(head).toMatch(/<title>.+<\/title>.*<meta name="description" content="[^"]/s)
    expect(head).toMatch(new RegExp(`rel="canonical" href="http[^"]*/en${page}"`))
    expect(head).toMatch(new RegExp(`hrefLang="es" href="http[^"]*/es${page}"`))
    expect(head).toMatch(/property="og:image" content="http[^"]*\.jpe?g"/)
  },
)
