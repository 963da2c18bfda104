import { createInterface } from 'node:readline'
import { Readable } from 'node:stream'
import { markTag, readTags, TAGS_HEADER } from '@vitrina/shared/platform/cache-tags'
import { MongoClient } from 'mongodb'
import { afterAll, expect, test } from 'vitest'
import { succeed, unique } from '../support/api'
import {
  createArticle,
  deleteArticles,
  paragraph,
  productCard,
  richText,
} from '../support/articles'
import { createPhoto, createProduct } from '../support/catalog'
import { asOwner } from '../support/people'

// The CMS is asked directly here, as a storefront server asks it.

const cms = (path, options?) => fetch(`${process.env.CMS_URL}/api${path}`, options)
const owner = await asOwner()
const mongo = new MongoClient(process.env.DATABASE_URI)
afterAll(() => Promise.all([deleteArticles(), mongo.close()]))

async function toldUntilNow(lines) {
  const mark = unique()
  expect((await cms(`/internal/changes?mark=${mark}`, { method: 'POST' })).status).toBe(204)
  const told = []
  while (!told.includes(markTag(mark))) told.push(...readTags((await lines.next()).value))
  return told
}

/** The names of the public answers that the change outdates. */
async function outdatedBy(paths, change) {
  const feed = Readable.fromWeb((await cms('/internal/changes')).body)
  const lines = createInterface({ input: feed })[Symbol.asyncIterator]()
  await toldUntilNow(lines)
  const answers = await Promise.all(
    Object.entries(paths).map(async ([name, path]) => {
      const answer = await cms(`/shop${path}`)
      expect(answer.status, path).toBe(200)
      return { name, tags: readTags(answer.headers.get(TAGS_HEADER)) }
    }),
  )
  await change()
  const told = await toldUntilNow(lines)
  feed.destroy()
  return answers.flatMap(({ name, tags }) => (tags.some((tag) => told.includes(tag)) ? name : []))
}

async function pageWith(node) {
  const slug = unique('page')
  await createArticle('pages', { title: slug, slug, body: richText(node), _status: 'published' })
  return `/pages/${slug}`
}

test('an edit outdates what shows the product, and nothing else', async () => {
  const [tops] = (await succeed(owner.get('/categories?where[slug][equals]=tops'))).docs
  const [edited, other] = [await createProduct({ category: tops.id }), await createProduct()]
  const paths = {
    product: `/products/${edited.id}`,
    reviews: `/products/${edited.id}/reviews`,
    list: `/products?ids=${edited.id}`,
    article: await pageWith(productCard(edited.documentId)),
    tops: '/filters?category=tops',
    otherList: `/products?ids=${other.id}`,
    otherCategory: '/products?category=footwear&sort=price-low',
    otherArticle: await pageWith(paragraph('Hola')),
    site: '/site',
    home: '/home',
  }
  const save = (changes) => succeed(owner.patch(`/staff/products/${edited.id}`, changes))
  const showing = ['product', 'reviews', 'list', 'article']

  const reprice = () => save({ variants: [{ id: edited.variantId, price: 71_700 }] })
  expect(await outdatedBy(paths, reprice)).toEqual([...showing, 'tops'])

  const description = richText(paragraph('De lino'))
  const describe = () => succeed(owner.patch(`/products/${edited.documentId}`, { description }))
  expect(await outdatedBy(paths, describe)).toEqual(['product', 'reviews'])

  expect(await outdatedBy(paths, createPhoto)).toEqual([])

  await save({ visible: false })
  const { article, list, site } = paths
  const show = () => save({ visible: true })
  expect(await outdatedBy({ article, list, site }, show)).toEqual(['article', 'list'])
})

test('a category’s first product on show outdates the menu, and so does its last', async () => {
  const slug = unique('category')
  const { doc } = await succeed(
    owner.post('/categories', { name: slug, slug, department: 'other' }),
  )
  const { id, documentId } = await createProduct({ category: doc.id, visible: false })
  for (const visible of [true, false]) {
    const change = () => succeed(owner.patch(`/staff/products/${id}`, { visible }))
    expect(await outdatedBy({ site: '/site' }, change)).toEqual(['site'])
  }
  await succeed(owner.delete(`/products/${documentId}`))
  await succeed(owner.delete(`/categories/${doc.id}`))
})

test('staff see at once what another process wrote', async () => {
  const { name, variantId } = await createProduct()
  for (const quantity of [4, 3, 2, 5]) {
    await mongo.db().collection('stock-levels').updateOne({ variantId }, { $set: { quantity } })
    const { items } = await succeed(owner.get(`/staff/products?q=${name.en}`))
    expect(items[0].stock).toBe(quantity)
  }
})

test('the shop’s own routes are answered before Next, and Payload’s by it', async () => {
  const isByNext = async (path) => /next-router/.test((await cms(path)).headers.get('Vary') ?? '')
  expect(await isByNext('/categories')).toBe(true)
  expect(await isByNext('/shop/site')).toBe(false)
})
