import { expect, onTestFinished, test } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { createPhoto, createProduct } from '../support/catalog'
import { asNew, asOwner } from '../support/people'

const site = (locale = 'es') => succeed(visitor.get(`/shop/site?locale=${locale}`))

async function createPage(_status) {
  const page = { title: unique('Página '), _status }
  return (await succeed((await asOwner()).post('/pages', page))).doc
}

async function changeFooter(changes) {
  const owner = await asOwner()
  const { pages, social } = await succeed(owner.get('/globals/footer?depth=0'))
  onTestFinished(() =>
    succeed(owner.post('/globals/footer', { pages, social: { instagram: null, ...social } })),
  )
  return owner.post('/globals/footer', changes)
}

test('a new shop has its four pages in both languages, with no amount in their text', async () => {
  for (const slug of ['faq', 'shipping-returns', 'terms', 'privacy-policy']) {
    const es = await succeed(visitor.get(`/shop/pages/${slug}?locale=es`))
    const en = await succeed(visitor.get(`/shop/pages/${slug}?locale=en`))
    expect(en.title).not.toBe(es.title)
    expect(en.body.root.children).toHaveLength(es.body.root.children.length)
    expect(JSON.stringify([es.body, en.body])).not.toMatch(/\$|pesos|MXN/)
  }
})

test('a draft reaches no visitor by any route', async () => {
  const owner = await asOwner()
  const [draft, live] = [await createPage('draft'), await createPage('published')]
  const secret = unique('Borrador ')
  await succeed(owner.patch(`/pages/${live.id}?draft=true`, { title: secret, _status: 'draft' }))
  await succeed(changeFooter({ pages: [draft.id, live.id] }))

  expect((await visitor.get(`/shop/pages/${draft.slug}`)).status).toBe(404)
  expect((await site('en')).footer.pages).toEqual([{ slug: live.slug, title: live.title }])
  const answers = await Promise.all([
    ...[
      `/shop/pages/${live.slug}?draft=true`,
      '/pages?draft=true&limit=100&locale=all',
      '/pages?where[_status][equals]=draft',
      `/pages/${draft.id}?draft=true`,
      `/pages/${live.id}?draft=true`,
      '/pages/versions',
      '/globals/footer?depth=2&draft=true',
    ].map(async (path) => (await visitor.get(path)).body),
    visitor.graphql('{ Pages(draft: true, limit: 100) { docs { title } } }'),
    visitor.graphql('{ Footer(draft: true) { pages { title } } }'),
  ])
  expect(JSON.stringify(answers)).toContain(live.title)
  expect(JSON.stringify(answers)).not.toMatch(new RegExp(`${secret}|${draft.title}`))
})

test('a translator rewords a page, but never publishes a draft or takes a page down', async () => {
  const [translator, editor] = [await asNew('translator'), await asNew('editor')]
  const { id, slug } = await createPage('published')
  const path = `/pages/${id}?locale=en`
  const liveTitle = async () => (await succeed(visitor.get(`/shop/pages/${slug}?locale=en`))).title

  await succeed(translator.patch(path, { title: 'Translated' }))
  expect((await translator.patch(path, { showsDeliveries: true })).status).toBe(403)
  expect((await translator.patch(path, { _status: 'draft' })).status).toBe(403)

  await succeed(translator.patch(`${path}&draft=true`, { title: 'Reworded', _status: 'draft' }))
  expect((await translator.patch(path, { _status: 'published' })).status).toBe(403)
  expect((await translator.patch(path, { title: 'Over the draft' })).status).toBe(403)
  expect(await liveTitle()).toBe('Translated')

  await succeed(editor.patch(path, { _status: 'published' }))
  expect(await liveTitle()).toBe('Reworded')
})

test('an editor changes the home and about pages, and the other language stays', async () => {
  const [editor, photo, text] = [await asNew('editor'), await createPhoto(), unique('Texto ')]
  const shown = { title: text, picture: { width: 80 } }
  async function change(slug, changesTo) {
    const path = `/globals/${slug}?depth=0&locale=es&fallback-locale=none`
    const before = await succeed(editor.get(path))
    const english = async () =>
      JSON.stringify(await succeed(visitor.get(`/shop/${slug}?locale=en`)))
    onTestFinished(() => succeed(editor.post(path, before)))
    await succeed(editor.post(path, changesTo(before)))
    expect(await english()).not.toContain(text)
    return succeed(visitor.get(`/shop/${slug}?locale=es`))
  }

  const home = await change('home', ({ seasonal }) => ({
    hero: { title: text, image: photo.id },
    seasonal: { cards: seasonal.cards.map((card) => ({ ...card, title: text, link: '/blog' })) },
  }))
  expect(home.hero).toMatchObject(shown)
  expect(home.seasonal.cards[2]).toMatchObject({ title: text, link: '/blog' })

  const about = await change('about', ({ values, team }) => ({
    story: { title: text, image: photo.id },
    mission: { text },
    values: { items: values.items.map((item) => ({ ...item, text })) },
    team: { people: team.people.map((person) => ({ ...person, role: text })) },
  }))
  expect(about).toMatchObject({
    story: shown,
    mission: { text },
    team: { people: [{ role: text }, { role: text }] },
  })
  expect(about.values.items[0].text).toBe(text)
})

test('the footer shows the social links that are set, and takes only web addresses', async () => {
  expect((await changeFooter({ social: { instagram: 'javascript:alert(1)' } })).status).toBe(400)
  await succeed(changeFooter({ social: { instagram: 'https://example.com/shop' } }))

  expect((await site()).footer.social).toEqual([
    { network: 'instagram', url: 'https://example.com/shop' },
  ])
})

test('menus list a category only while it has a visible product', async () => {
  const owner = await asOwner()
  const { doc: category } = await succeed(owner.post('/categories', { name: unique() }))
  const slugs = async () => (await site()).categories.map(({ slug }) => slug)

  const product = await createProduct({ category: category.id })
  expect(await slugs()).toContain(category.slug)
  await succeed(owner.patch(`/staff/products/${product.id}`, { visible: false }))
  expect(await slugs()).not.toContain(category.slug)
})

test('a category offers its size guide until the guide is deleted', async () => {
  const owner = await asOwner()
  const table = { name: 'Anillos', measures: [{ name: 'Diámetro' }] }
  const ragged = await owner.post('/size-guides', { ...table, sizes: [{ label: '6', cells: [] }] })
  expect(ragged.body.errors[0].data.errors).toMatchObject([{ path: 'sizes.0.cells' }])

  const sizes = [{ label: '6', cells: [{ value: '1.65' }] }]
  const { doc: guide } = await succeed(owner.post('/size-guides', { ...table, sizes }))
  const { doc: category } = await succeed(
    owner.post('/categories', { name: unique(), sizeGuide: guide.id }),
  )
  const path = `/shop/categories/${category.slug}/size-guide?locale=en`
  expect((await site()).categoriesWithSizeGuide).toContain(category.slug)
  expect((await visitor.get(path)).body).toMatchObject({
    measures: ['Diámetro'],
    sizes: [{ label: '6', values: ['1.65'] }],
  })

  await succeed(owner.delete(`/size-guides/${guide.id}`))
  expect((await site()).categoriesWithSizeGuide).not.toContain(category.slug)
  expect((await visitor.get(path)).status).toBe(404)
})
