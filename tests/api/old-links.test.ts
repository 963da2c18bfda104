import { afterAll, expect, test } from 'vitest'
import { succeed, unique } from '../support/api'
import { createArticle, deleteArticles } from '../support/articles'
import { importFile, undoImport } from '../support/imports'
import { opened, visit } from '../support/links'
import { asOwner } from '../support/people'

afterAll(deleteArticles)

async function expectToOpen(links) {
  for (const [link, title] of links) {
    await expect.poll(() => opened(link), { message: link }).toMatchObject({ status: 200, title })
  }
}

test('an imported Shopify catalogue’s old links all open the right page', async () => {
  const word = unique()
  const type = `Women’s shawls ${word}`
  const products = [
    [`rebozo-${word}`, `Rebozo ${word}`],
    [`rebozo-${word}-1`, `Rebozo ${word}`],
    [`copy_of_piñata-${word}`, 'Piñata de estrella'],
    [`huipil™-${word}`, 'Huipil'],
    [`茶碗-${word}`, 'Tazón'],
    [String(Date.now()), 'Cinco cero uno'],
  ].map(([handle, name], index) => ({ handle, name, title: `Pieza ${index} ${word}` }))
  const rows = products.map(({ handle, name, title }) => [
    handle,
    name,
    type,
    `regalo ${word}`,
    100,
    title,
  ])
  const done = await importFile(
    ['Handle,Title,Type,Tags,Variant Price,SEO Title', ...rows].join('\n'),
    'locale=es',
  )
  const post = await createArticle('posts', { title: `Telar ${word}`, _status: 'published' })

  await expectToOpen([
    ...products.flatMap(({ handle, title }) =>
      [
        `/products/${encodeURIComponent(handle)}?variant=39512345678901`,
        `/en/products/${encodeURIComponent(handle.toUpperCase())}/`,
        `/collections/all/products/${encodeURIComponent(handle)}`,
        `/es/collections/womens-shawls-${word}/products/${encodeURIComponent(handle)}`,
      ].map((link) => [link, title]),
    ),
    [`/collections/womens-shawls-${word}`, type],
    [`/collections/womens-shawls-${word}/rojo`, type],
    [`/blogs/news/${post.slug}`, post.title],
  ])
  const tracked = '?utm_source=ig&variant=123'
  expect(await visit(`/collections/x/products/rebozo-${word}${tracked}`)).toEqual([
    301,
    `/products/rebozo-${word}${tracked}`,
  ])
  expect(await visit('/collections/all?utm_source=ig')).toEqual([301, '/products?utm_source=ig'])
  expect(await visit('/en/blogs/news')).toEqual([301, '/en/blog'])
  expect(await visit('/policies/privacy-policy')).toEqual([301, '/pages/privacy-policy'])
  expect(await visit(`/collections/regalo-${word}?page=2`)).toEqual([
    302,
    `/search?q=regalo+${word}`,
  ])
  await undoImport(done)
}, 120_000)

test('Tiendanube’s links go by the identifier, also once the slug has changed', async () => {
  const word = unique()
  await importFile(
    `Identificador de URL;Nombre;Precio\nmorral-${word}1;Morral ${word};10`,
    'locale=es',
  )
  const link = `/productos/morral-${word}1/`
  await expect.poll(() => visit(link)).toEqual([301, `/products/morral-${word}1`])

  const owner = await asOwner()
  await succeed(
    owner.patch(`/products?where[slug][equals]=morral-${word}1`, { slug: `bolsa-${word}` }),
  )
  expect(await visit(link)).toEqual([301, `/products/bolsa-${word}`])
})

test('WooCommerce’s links go by the name, as WordPress spelled and numbered it', async () => {
  const word = unique()
  const names = [
    `Niño's V-Neck ${word}`,
    `Niño's V-Neck ${word}`,
    `Taza 1/2 L, 3×2 &amp; más ${word}`,
  ]
  const rows = names.map((name, index) => `simple,${word}-${index},"${name}",10,,Woo ${index}`)
  await importFile(
    ['Type,SKU,Name,Regular price,Parent,Meta: _yoast_wpseo_title', ...rows].join('\n'),
    'locale=es',
  )

  await expectToOpen([
    [`/product/ninos-v-neck-${word}/`, 'Woo 0'],
    [`/en/producto/ninos-v-neck-${word}-2/?attribute_pa_color=red`, 'Woo 1'],
    [`/producto/taza-12-l-32-mas-${word}`, 'Woo 2'],
  ])
})
