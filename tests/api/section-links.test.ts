import { afterAll, describe, expect, test } from 'vitest'
import { succeed, unique } from '../support/api'
import { createArticle, deleteArticles, inCms } from '../support/articles'
import { createCollection, createPhoto, createProduct } from '../support/catalog'
import { asNew, asOwner } from '../support/people'
import { hero, leadingTo, pageWith, shown } from '../support/sections'

const [owner, editor] = [await asOwner(), await asNew('editor')]
const PUBLISHED = { _status: 'published' }

afterAll(deleteArticles)

describe('a link', () => {
  test('leads to where its record is now, by its name in the reader’s language', async () => {
    const name = { es: unique('Blusa '), en: unique('Blouse ') }
    const [product, collection] = [await createProduct({ name }), await createCollection()]
    const page = await pageWith(
      leadingTo(
        { type: 'product', product: product.documentId },
        { type: 'productCollection', productCollection: collection.id },
        { type: 'department', department: 'shoes' },
        { type: 'findOrder' },
        { type: 'address', address: 'www.ejemplo.mx' },
      ),
    )
    await shown(page, 'en')
    const slug = unique('nueva-')
    await succeed(owner.patch(`/products/${product.documentId}`, { slug }))

    const [{ cards }] = await shown(page, 'en')
    expect(cards.map(({ link, title }) => [link, title])).toEqual([
      [`/products/${slug}`, name.en],
      [`/collections/${collection.slug}`, collection.name],
      ['/products?department=shoes', 'Shoes'],
      ['/orders', 'Find my order'],
      ['https://www.ejemplo.mx', 'ejemplo.mx'],
    ])
  })

  test('invites to a collection only where it may lead to one', async () => {
    const page = await pageWith(leadingTo({ type: 'catalog' }, { type: 'about' }))
    const [{ cards }] = await shown(page)
    expect(cards.map(({ label }) => label)).toEqual(['Explorar la colección', 'Ver más'])
  })

  test('is left out while its record is hidden, unpublished or deleted', async () => {
    const [product, collection] = [
      await createProduct({ visible: false }),
      await createCollection(),
    ]
    const post = await createArticle('posts', { title: unique('Borrador ') })
    const page = await pageWith(
      leadingTo(
        { type: 'product', product: product.documentId },
        { type: 'post', post: post.id },
        { type: 'productCollection', productCollection: collection.id },
      ),
    )
    await succeed(owner.delete(`/product-collections/${collection.id}`))
    expect(await shown(page)).toEqual([])

    await succeed(owner.patch(`/staff/products/${product.id}`, { visible: true }))
    expect(await shown(page)).toMatchObject([{ cards: [{ link: `/products/${product.slug}` }] }])
  })

  test('follows a category into the one that it is merged with', async () => {
    const add = async () => (await succeed(owner.post('/categories', { name: unique('Cat ') }))).doc
    const [from, into] = [await add(), await add()]
    const page = await pageWith(leadingTo({ type: 'category', category: from.id }))
    await succeed(owner.post(`/staff/categories/${from.id}/merge`, { into: into.id }))

    expect((await shown(page))[0].cards[0].link).toBe(`/products?category=${into.slug}`)
    expect((await inCms(owner)('DELETE', `/categories/${into.id}`)).status).toBe(409)
    await succeed(owner.delete(`/categories/${into.id}`))
  })

  test.each([
    [{}, 'type'],
    [{ type: 'page' }, 'page'],
    [{ type: 'department' }, 'department'],
    [{ type: 'address', address: 'javascript:alert(1)' }, 'address'],
  ])('%j is refused by its field', async (link, field) => {
    const data = { title: unique(), sections: [leadingTo(link)], ...PUBLISHED }
    const { status, body } = await editor.post('/pages', data)
    expect(status).toBe(400)
    expect(body.errors[0].data.errors).toMatchObject([{ path: `sections.0.cards.0.link.${field}` }])
  })
})

test('a person is told which page’s sections use what they delete, and no longer once it is changed', async () => {
  const [photo, product, collection] = [
    await createPhoto(),
    await createProduct(),
    await createCollection(),
  ]
  const post = await createArticle('posts', { title: unique('Otoño '), ...PUBLISHED })
  const page = await pageWith(
    hero('Portada', { image: photo.id, buttons: [{ link: { type: 'post', post: post.id } }] }),
    { blockType: 'collectionProducts', productCollection: collection.id, hidden: true },
    leadingTo({ type: 'product', product: product.documentId }),
  )
  const remove = (path) => inCms(owner)('DELETE', path)
  const productPath = `/products/${product.documentId}`
  for (const path of [
    `/media/${photo.id}`,
    `/posts/${post.id}`,
    `/product-collections/${collection.id}`,
    productPath,
  ]) {
    const { status, body } = await remove(path)
    expect([status, body.errors?.[0].message], path).toEqual([
      409,
      expect.stringContaining(page.title),
    ])
  }

  page.sections[2].cards[0].link.type = 'blog'
  await succeed(editor.patch(`/pages/${page.id}`, { sections: page.sections }))
  await succeed(remove(productPath))
})
