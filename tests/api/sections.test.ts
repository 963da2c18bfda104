import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { secondsAway, shopUrl, succeed, unique, visitor } from '../support/api'
import { createArticle, deleteArticles, paragraph, richText } from '../support/articles'
import { createCollection, createProduct } from '../support/catalog'
import { asNew, asOwner } from '../support/people'
import { buyAndPay } from '../support/reviews'
import { AS_STORED, hero, leadingTo, pageWith, shown } from '../support/sections'
import { translated } from '../support/translation-files'

const [owner, editor, translator] = [
  await asOwner(),
  await asNew('editor'),
  await asNew('translator'),
]
const PUBLISHED = { _status: 'published' }

afterAll(deleteArticles)

const inBoth = async ({ id }) =>
  (await succeed(owner.get(`/pages/${id}?locale=all&depth=0&draft=true`))).sections

test('each type shows what the shop has, and one with nothing to show is left out', async () => {
  const [first, second] = [await createProduct(), await createProduct()]
  const collection = await createCollection({ products: [first.documentId, second.documentId] })
  const post = await createArticle('posts', { title: unique('Otoño '), ...PUBLISHED })
  const page = await pageWith(
    hero(''),
    { blockType: 'featuredProducts', count: 2 },
    { blockType: 'collectionProducts', productCollection: (await createCollection()).id },
    { blockType: 'collectionProducts', productCollection: collection.id },
    { blockType: 'pictureCards', title: 'Sin tarjetas' },
    { blockType: 'pictureWithText', title: 'Taller', buttons: [{ link: { type: 'about' } }] },
    { blockType: 'latestPosts', count: 1 },
    { blockType: 'richText', title: 'Sin texto' },
    { blockType: 'richText', body: richText(paragraph('Hola')) },
  )

  expect(await shown(page, 'en')).toMatchObject([
    { type: 'featuredProducts', products: [{}, {}] },
    { title: collection.name, products: [{ id: first.id }, { id: second.id }] },
    { title: 'Taller', buttons: [{ to: '/about', label: 'Learn More' }] },
    { title: 'From the Blog', posts: [{ title: post.title }] },
    { type: 'richText', body: richText(paragraph('Hola')) },
  ])

  await succeed(owner.patch(`/staff/products/${first.id}`, { visible: false }))
  expect((await shown(page, 'en'))[1].products).toMatchObject([{ id: second.id }])
})

test('reviews are quoted once approved, if they are good and their product is on show', async () => {
  const page = await pageWith({ blockType: 'reviews', count: 2 })
  const quoted = async () => (await shown(page))[0]?.reviews.map(({ text }) => text) ?? []
  async function review(stars) {
    const [product, text] = [await createProduct(), unique('Opinión ')]
    const { token } = await buyAndPay(product)
    await succeed(
      visitor.post(`/shop/orders/${token}/reviews`, { productId: product.id, stars, text }),
    )
    const approve = () =>
      succeed(owner.patch(`/reviews?where[text][equals]=${text}`, { status: 'approved' }))
    return { product, text, approve }
  }
  const [good, poor] = [await review(5), await review(3)]
  await poor.approve()
  expect(await quoted()).not.toContain(good.text)

  await good.approve()
  expect((await quoted())[0]).toBe(good.text)
  await succeed(owner.patch(`/staff/products/${good.product.id}`, { visible: false }))
  expect(await quoted()).not.toContain(good.text)
})

describe('a scheduled section', () => {
  test('comes and goes on time in a page that is cached', async () => {
    const [title, from, until] = [unique('Rebajas '), secondsAway(8), secondsAway(11)]
    const { slug } = await pageWith(hero(title, { from, until }))
    const read = () => fetch(`${shopUrl}/es/pages/${slug}`)
    const showsAt = async (moment) => {
      await sleep(Date.parse(moment) - Date.now() + 50)
      return (await (await read()).text()).includes(title)
    }
    await vi.waitFor(async () => {
      const page = await read()
      expect(page.headers.get('Cache-Status')).toMatch(/hit/)
      expect(await page.text()).not.toContain(title)
    }, 5000)
    expect([await showsAt(from), await showsAt(until)]).toEqual([true, false])
  })

  test('shows ahead of time only in the team’s preview, which says from when', async () => {
    const from = secondsAway(3600)
    const page = await pageWith(hero('Pronto', { from }), hero('Oculta', { from, hidden: true }))
    const { sections } = await succeed(editor.get(`/staff/previews/pages/${page.id}`))
    expect(sections).toMatchObject([{ title: 'Pronto', startsAt: from }])
  })

  test('cannot end before it starts', async () => {
    const sections = [hero('Al revés', { from: secondsAway(60), until: secondsAway(30) })]
    const { body } = await editor.post('/pages', { title: unique(), sections, ...PUBLISHED })
    expect(body.errors[0].data.errors).toMatchObject([{ path: 'sections.0.until' }])
  })
})

test('a visitor learns nothing of a page’s hidden or coming sections', async () => {
  const secret = unique('secreto')
  const page = await pageWith(
    hero(secret, { hidden: true }),
    hero(secret, { from: secondsAway(3600) }),
  )
  for (const person of [visitor, await asNew('customer')]) {
    const answers = [
      await succeed(person.get(`/shop/pages/${page.slug}`)),
      await succeed(person.get(`/pages/${page.id}?locale=all&draft=true`)),
      await succeed(person.get(`/pages?where[id][equals]=${page.id}&select[sections]=true`)),
      await person.graphql(
        `{ Page(id: "${page.id}") { title sections { ... on HeroSection { title } } } }`,
      ),
    ]
    expect(answers[3].data.Page.title).toBe(page.title)
    expect(JSON.stringify(answers)).not.toContain(secret)
    for (const query of [
      `where[sections.title][like]=${secret}`,
      'where[sections.hidden][equals]=true',
      'sort=sections.title',
      'sort=sections',
    ])
      expect((await person.get(`/pages?${query}`)).status, query).toBe(400)
  }
})

describe('both languages', () => {
  async function bilingualPage() {
    const page = await pageWith(hero('Uno'), { ...leadingTo({ type: 'blog' }), title: 'Dos' })
    const sections = [hero('One'), { blockType: 'pictureCards', title: 'Two' }]
    await succeed(editor.patch(`/pages/${page.id}?locale=en`, { sections }))
    return page
  }
  const TITLES = [
    { es: 'Uno', en: 'One' },
    { es: 'Dos', en: 'Two' },
  ]
  const titlesOf = async (page) => (await inBoth(page)).map(({ title }) => title)

  test('stay with sections that are sent without ids, or reordered', async () => {
    const page = await bilingualPage()
    expect(await titlesOf(page)).toEqual(TITLES)
    await succeed(
      editor.patch(`/pages/${page.id}?locale=es`, { sections: page.sections.toReversed() }),
    )
    expect(await titlesOf(page)).toEqual(TITLES.toReversed())
  })

  test('come back when a draft that removed a section is reverted', async () => {
    const page = await bilingualPage()
    const path = `/pages/${page.id}?locale=es&${AS_STORED}`
    await succeed(editor.patch(`${path}&draft=true`, { sections: [] }))
    await succeed(editor.patch(path, await succeed(editor.get(path))))
    expect(await titlesOf(page)).toEqual(TITLES)
  })

  test('come back with a restored version', async () => {
    const page = await bilingualPage()
    const versions = `/pages/versions?where[parent][equals]=${page.id}&sort=-updatedAt`
    const [latest] = (await succeed(editor.get(versions))).docs
    await succeed(editor.patch(`/pages/${page.id}`, { sections: [] }))
    await succeed(editor.post(`/pages/versions/${latest.id}`))
    expect(await titlesOf(page)).toEqual(TITLES)
  })
})

describe('a translator', () => {
  test('rewords a section, and cannot add, move, hide, schedule, retype or relink one', async () => {
    const page = await pageWith(hero('Uno'), leadingTo({ type: 'blog' }))
    const [first, second] = page.sections
    const save = (sections) => translator.patch(`/pages/${page.id}?locale=en`, { sections })
    for (const sections of [
      [first, second, hero('Tres')],
      [second, first],
      [first],
      [{ ...first, hidden: true }, second],
      [{ ...first, until: secondsAway(60) }, second],
      [{ ...first, blockType: 'pictureWithText' }, second],
      [first, { ...second, cards: [{ ...second.cards[0], link: { type: 'home' } }] }],
    ])
      expect((await save(sections)).status, JSON.stringify(sections)).toBe(403)

    await succeed(save([{ ...first, title: 'One' }, second]))
    expect((await inBoth(page))[0].title).toEqual({ es: 'Uno', en: 'One' })
  })

  test('finds sections’ texts in a file, and sends them back', async () => {
    const [title, words] = [unique('Tarjeta '), unique('Párrafo ')]
    const page = await pageWith(
      { blockType: 'pictureCards', cards: [{ title, link: { type: 'blog' } }] },
      { blockType: 'richText', body: richText(paragraph(words)) },
    )
    const query = `target=en&kind=pages&search=${encodeURIComponent(page.title)}`
    const xliff = await succeed(translator.get(`/translations/export?format=xliff&${query}`))
    expect(xliff).toMatch(/Tarjetas con foto · Tarjeta 1|Picture cards · Card 1/)

    const body = translated(translated(xliff, title, 'A card'), words, 'A paragraph')
    const headers = { Authorization: `JWT ${translator.token}` }
    const sent = await fetch(`${shopUrl}/api/translations/import`, {
      method: 'POST',
      headers,
      body,
    })
    expect(sent.status).toBe(200)
    const [cards, text] = await shown(page, 'en')
    expect(cards.cards[0].title).toBe('A card')
    expect(JSON.stringify(text.body)).toContain('A paragraph')
  })
})
