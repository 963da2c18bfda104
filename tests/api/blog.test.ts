import { afterAll, expect, test } from 'vitest'
import { shopUrl, succeed, unique, visitor } from '../support/api'
import { createArticle, deleteArticles, picture, productCard, richText } from '../support/articles'
import { createPhoto, createProduct } from '../support/catalog'
import { asOwner } from '../support/people'

const publish = (data) => createArticle('posts', { title: unique(), _status: 'published', ...data })

afterAll(deleteArticles)

test('the blog lists posts by their date, which is set once', async () => {
  const newer = await publish({})
  const older = await publish({ publishedAt: '2001-01-01T18:00:00.000Z' })
  await succeed((await asOwner()).patch(`/posts/${newer.id}`, { publishedAt: null }))

  const { items, total } = await succeed(visitor.get('/shop/posts?limit=1'))
  expect(items).toMatchObject([{ slug: newer.slug, publishedAt: newer.publishedAt }])
  const last = await succeed(visitor.get(`/shop/posts?limit=1&page=${total}`))
  expect(last.items).toMatchObject([{ slug: older.slug }])
  expect((await fetch(`${shopUrl}/blog?page=999`)).status).toBe(404)
})

test('a post describes itself in its first response', async () => {
  const photo = await createPhoto()
  const title = `${unique()} </script>`
  const { slug, publishedAt } = await publish({ title, summary: 'En breve', image: photo.id })

  const html = await (await fetch(`${shopUrl}/en/blog/${slug}`)).text()
  expect(html).toContain('<meta name="description" content="En breve"')
  expect(html).toMatch(new RegExp(`rel="canonical" href="http[^"]*/en/blog/${slug}"`))
  expect(html).toMatch(/property="og:image" content="http[^"]*\/api\/media\/file\//)
  expect(JSON.parse(/application\/ld\+json">(.*?)<\/script>/.exec(html)[1])).toMatchObject({
    '@type': 'BlogPosting',
    headline: title,
    datePublished: publishedAt,
  })
})

test('a text shows its pictures and products only while they are public', async () => {
  const owner = await asOwner()
  const [photo, hidden, deleted] = [
    await createPhoto(),
    await createProduct(),
    await createProduct(),
  ]
  const cards = [hidden, deleted].map(({ documentId }) => productCard(documentId))
  const { id, slug } = await publish({ body: richText(picture(photo.id), ...cards) })
  const embeds = async () => (await succeed(visitor.get(`/shop/posts/${slug}?locale=en`))).embeds

  expect(await embeds()).toMatchObject({
    pictures: { [photo.id]: { width: 80 } },
    products: {
      [hidden.documentId]: { name: hidden.name.en, price: 50_000 },
      [deleted.documentId]: { id: deleted.id },
    },
  })

  await succeed(owner.patch(`/staff/products/${hidden.id}`, { visible: false }))
  await succeed(owner.delete(`/products/${deleted.documentId}`))
  await succeed(owner.delete(`/media/${photo.id}`))
  expect(await embeds()).toEqual({ pictures: {}, products: {} })
  const filledIn = await succeed(visitor.get(`/posts/${id}?depth=3`))
  expect(JSON.stringify(filledIn)).not.toContain(hidden.name.es)
  await succeed(owner.patch(`/posts/${id}`, { summary: 'It can still be saved' }))
})
