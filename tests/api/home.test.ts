import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { secondsAway, succeed, unique, visitor } from '../support/api'
import { inCms } from '../support/articles'
import { createPhoto } from '../support/catalog'
import { asNew, asOwner } from '../support/people'
import { AS_STORED, hero, restoreHomeAfterTest } from '../support/sections'

const [owner, editor, translator] = [
  await asOwner(),
  await asNew('editor'),
  await asNew('translator'),
]
const HOME = '/globals/home'

let sections
beforeEach(async () => {
  sections = await restoreHomeAfterTest()
})

const inShop = (locale = 'es') => succeed(visitor.get(`/shop/home?locale=${locale}`))
const inPreview = (locale = 'es') =>
  succeed(editor.get(`/staff/previews/globals/home?locale=${locale}`))
const saveDraft = (sections) => succeed(editor.post(`${HOME}?draft=true&locale=es`, { sections }))
const publish = (data = {}) =>
  succeed(editor.post(`${HOME}?locale=es`, { ...data, _status: 'published' }))
const withHero = (changes) => sections.with(0, { ...sections[0], ...changes })
const typesOf = ({ sections }) => sections.map(({ type }) => type)
const latestVersion = async () =>
  (await succeed(editor.get(`${HOME}/versions?sort=-updatedAt&limit=1`))).docs[0].id

/** All that someone outside the team can read of it. */
async function inPublic() {
  const answers = []
  for (const person of [visitor, await asNew('customer')]) {
    for (const query of [
      'draft=true&locale=all',
      'select[sections]=true',
      'draft=true&select[hero]=true',
    ])
      answers.push(await succeed(person.get(`${HOME}?${query}`)))
    const query =
      '{ Home(draft: true) { hero { title } sections { ... on HeroSection { title } } } }'
    answers.push((await person.graphql(query)).data.Home)
  }
  return JSON.stringify([answers, await inShop('es'), await inShop('en')])
}

test('starts as a hero, featured products and picture cards, which a department narrows', async () => {
  const home = await inShop('en')
  expect(typesOf(home)).toEqual(['hero', 'featuredProducts', 'pictureCards'])
  expect(home.sections[0].buttons).toMatchObject([
    { to: '/products', label: 'Shop Collection' },
    { to: '/about', label: 'Learn More' },
  ])
  const { products } = (await succeed(visitor.get('/shop/home?department=shoes'))).sections[1]
  expect(new Set(products.map(({ category }) => category.department))).toEqual(new Set(['shoes']))
})

test('where nothing is featured, it shows the newest under a title that says so', async () => {
  const shoes = async () =>
    (await succeed(visitor.get('/shop/home?department=shoes&locale=en'))).sections[1]
  const featured = await shoes()
  expect(featured.title).toBe('Featured Products')
  const ids = featured.products.map(({ id }) => id)
  onTestFinished(() => succeed(owner.patch('/staff/products', { ids, featured: true })))
  await succeed(owner.patch('/staff/products', { ids, featured: false }))

  const { title, products } = await shoes()
  expect(title).toBe('New Arrivals')
  expect(products.map(({ id }) => id)).toEqual(expect.arrayContaining(ids))
})

test('a draft shows in the preview, and to no one else until it is published', async () => {
  const title = unique('Borrador ')
  await saveDraft(withHero({ title }).toReversed())
  expect(typesOf(await inPreview())).toEqual(['pictureCards', 'featuredProducts', 'hero'])
  expect(await inPublic()).not.toContain(title)

  await publish()
  expect((await inShop()).sections[2].title).toBe(title)
  expect(await inPublic()).toContain(title)
})

test('hidden, coming and ended sections reach no one outside the team', async () => {
  const secret = unique('secreto')
  const unseen = [{ hidden: true }, { from: secondsAway(3600) }, { until: secondsAway(-1) }]
  await publish({ sections: unseen.map((state) => hero(secret, state)) })
  expect(await inPublic()).not.toContain(secret)
  expect(await inShop()).toMatchObject({
    sections: [],
    hero: { title: '' },
    seasonal: { cards: [] },
  })
})

const NOWHERE = { blockType: 'pictureCards', cards: [{ link: { type: 'nowhere' } }] }

test.each([
  ['sections.0.blockType', { blockType: 'carousel' }],
  ['sections.0.cards.0.link.type', NOWHERE],
])('a bad %s is refused by name, in a draft too', async (path, section) => {
  for (const draft of [true, false]) {
    const { status, body } = await editor.post(`${HOME}?draft=${draft}`, { sections: [section] })
    expect([status, body.errors?.[0].data?.errors[0].path]).toEqual([400, path])
  }
})

test('an unfinished draft has a preview', async () => {
  await saveDraft([
    { blockType: 'pictureCards', cards: [{}, { link: { type: 'page' } }] },
    { blockType: 'collectionProducts' },
    { blockType: 'latestPosts', count: -5 },
  ])
  expect((await inPreview()).sections).toMatchObject([{ posts: [{}] }])
  // Payload's live preview may ask it to fill in any document.
  const data = encodeURIComponent(JSON.stringify({ sections: [NOWHERE] }))
  expect((await visitor.get(`${HOME}?data=${data}`)).status).toBe(200)
})

test('it cannot be unpublished', async () => {
  expect((await editor.post(HOME, { _status: 'draft' })).status).toBe(400)
  expect((await editor.post(`${HOME}?unpublishAllLocales=true`, { _status: 'draft' })).status).toBe(
    400,
  )
  expect((await succeed(visitor.get(HOME)))._status).toBe('published')
})

test('restoring a draft leaves the shop as it is, and a translator restores nothing', async () => {
  const [title, before] = [unique('Borrador '), await inShop()]
  const published = await latestVersion()
  await saveDraft(withHero({ title }))
  const draft = await latestVersion()
  expect((await translator.post(`${HOME}/versions/${published}`)).status).toBe(403)

  for (const restore of [
    () => succeed(editor.post(`${HOME}/versions/${draft}`)),
    () => editor.graphql(`mutation { restoreVersionHome(id: "${draft}") { updatedAt } }`),
  ]) {
    await succeed(editor.post(`${HOME}/versions/${published}`))
    expect((await inPreview()).hero.title).toBe(before.hero.title)
    await restore()
    expect((await inPreview()).hero.title).toBe(title)
    expect((await inShop()).hero).toEqual(before.hero)
    expect(await inPublic()).not.toContain(title)
  }
})

test('reverting to the published page brings back a removed section in both languages', async () => {
  const before = await inShop('en')
  await saveDraft(sections.slice(1))
  const path = `${HOME}?locale=es&${AS_STORED}`
  await succeed(inCms(editor)('POST', path, await succeed(editor.get(path))))
  expect([(await inShop('en')).hero, (await inPreview('en')).hero]).toEqual([
    before.hero,
    before.hero,
  ])
})

test('one language is published alone, unless sections have changed places', async () => {
  const [title, { hero: english }] = [unique('Solo '), await inShop('en')]
  await succeed(editor.post(`${HOME}?draft=true&locale=en`, { hero: { title: 'Unfinished' } }))
  const inSpanish = (sections) =>
    editor.post(`${HOME}?locale=es&publishSpecificLocale=es`, { sections, _status: 'published' })
  const cards = sections[2].cards.toReversed()
  expect((await inSpanish(sections.toReversed())).status).toBe(400)
  expect((await inSpanish(sections.with(2, { ...sections[2], cards }))).status).toBe(400)

  await succeed(inSpanish(withHero({ title })))
  expect([(await inShop()).hero.title, (await inShop('en')).hero]).toEqual([title, english])
})

test('in /cms, copying to the other language fills in the draft, and publishes nothing', async () => {
  await succeed(owner.post(`${HOME}?locale=en`, { hero: { title: '' } }))
  await succeed(inCms(translator)('POST', '/translations/copy', { global: 'home', target: 'en' }))
  const titleIn = async (query) =>
    (await succeed(owner.get(`${HOME}?locale=en&${AS_STORED}&${query}`))).hero.title
  expect([await titleIn('draft=true'), await titleIn('')]).toEqual([sections[0].title, ''])
})

test('a photo that only its draft shows is kept', async () => {
  const { id } = await createPhoto()
  await saveDraft(withHero({ image: id }))
  const { body } = await inCms(editor)('DELETE', `/media/${id}`)
  expect(body.errors[0].message).toContain('the home page')
})

describe('a program that knows only `hero` and `seasonal`', () => {
  test('writes them by GraphQL, and gets them back', async () => {
    const [badge, photo] = [unique('Hello '), await createPhoto()]
    const { data, errors } = await owner.graphql(
      `mutation ($data: mutationHomeInput!) { updateHome(locale: en, data: $data) {
        hero { badge image { id } } seasonal { cards { title link } } } }`,
      {
        data: {
          hero: { badge, image: photo.id },
          seasonal: { cards: [{ title: 'Only', link: '/blog' }] },
        },
      },
    )
    expect(errors).toBeUndefined()
    const cards = [{ title: 'Only', link: '/blog' }]
    expect(data.updateHome).toEqual({
      hero: { badge, image: { id: photo.id } },
      seasonal: { cards },
    })
    expect((await inShop('en')).sections).toMatchObject([{ eyebrow: badge }, {}, { cards }])
    expect((await inShop('es')).hero.badge).toBe(sections[0].eyebrow)
  })

  test('may send back the whole page with a change to them, or to its sections', async () => {
    const [title, caption] = [unique('Título '), unique('Pie ')]
    const page = await succeed(owner.get(HOME))
    await succeed(owner.post(HOME, { ...page, hero: { ...page.hero, title } }))
    const again = await succeed(owner.get(HOME))
    again.sections[0].caption = caption
    await succeed(owner.post(HOME, again))
    expect((await inShop()).hero).toMatchObject({ title, caption })
  })

  test('changes the shop without publishing or undoing an editor’s draft', async () => {
    const [spanish, english, title, caption] = ['a', 'b', 'c', 'd'].map(unique)
    await saveDraft([...withHero({ title: spanish }), { blockType: 'latestPosts' }])
    await succeed(editor.post(`${HOME}?draft=true&locale=en`, { hero: { title: english } }))

    await succeed(owner.post(`${HOME}?locale=es`, { hero: { title, caption } }))

    const [live, draft] = [await inShop(), await inPreview()]
    expect([live.hero, live.sections.length]).toMatchObject([{ title, caption }, 3])
    expect(await inPublic()).not.toMatch(new RegExp(`${spanish}|${english}`))
    expect([draft.hero, draft.sections.length]).toMatchObject([{ title: spanish, caption }, 4])
    expect((await inPreview('en')).hero.title).toBe(english)
  })

  test('rewords the line above the cards, and the link to the account, as messages', async () => {
    const [line, account] = [unique('Now '), unique('Me ')]
    for (const [id, en] of [
      ['home.seasonal.eyebrow', line],
      ['content.account', account],
    ]) {
      await succeed(owner.patch(`/staff/wording/${id}`, { texts: { en } }))
      onTestFinished(() => owner.patch(`/staff/wording/${id}`, { texts: { en: null } }))
    }
    const cards = [{ id: unique(), link: { type: 'account' } }]
    await publish({
      sections: [
        { ...sections[2], cards },
        { blockType: 'pictureCards', cards },
      ],
    })

    expect((await inShop('en')).sections).toMatchObject([
      { eyebrow: line, cards: [{ title: account }] },
      { eyebrow: '' },
    ])
    expect((await inShop('es')).sections[0].eyebrow).toBe('De temporada')
  })

  test('gets a hero back if the editors removed it', async () => {
    await publish({ sections: sections.slice(1) })
    await succeed(owner.post(HOME, { hero: { title: 'De vuelta' } }))
    expect((await inShop()).sections[0]).toMatchObject({ type: 'hero', title: 'De vuelta' })
  })

  test('leaves a card’s link to a record as it is', async () => {
    const [{ id: category }] = (await succeed(owner.get('/categories?limit=1'))).docs
    const cards = [{ link: { type: 'category', category } }]
    await publish({ sections: sections.with(2, { ...sections[2], cards }) })
    const { seasonal } = await succeed(owner.get(`${HOME}?${AS_STORED}`))
    const renamed = seasonal.cards.map((card) => ({ ...card, title: 'Otra' }))
    const { result } = await succeed(owner.post(HOME, { seasonal: { cards: renamed } }))
    expect(result.sections[2].cards).toMatchObject([{ title: 'Otra', link: { category } }])
  })
})

describe('the translation desk', () => {
  let id
  // A section of its own, so that no earlier test has left either language behind.
  beforeEach(async () => {
    sections = withHero({ id: unique() })
    id = `globals:home:sections.${sections[0].id}.title`
    await publish({ sections })
  })
  const readUnit = () => succeed(translator.get(`/translations/unit?target=en&id=${id}`))
  async function translate(value) {
    const edits = [{ id, sourceHash: (await readUnit()).sourceHash, value }]
    await succeed(translator.post('/translations', { target: 'en', edits }))
  }

  test('rewords the shop at once while no draft waits', async () => {
    const title = unique('Live ')
    await translate(title)
    expect((await inShop('en')).hero.title).toBe(title)
  })

  test('translates a waiting draft, and publishes nothing', async () => {
    const [spanish, english] = [unique('Borrador '), unique('Draft ')]
    await translate(unique('Agreed '))
    await saveDraft(withHero({ title: spanish }))
    expect(await readUnit()).toMatchObject({ source: spanish, status: 'outdated', isDraft: true })

    await translate(english)
    expect((await readUnit()).status).toBe('current')
    expect((await inPreview('en')).hero.title).toBe(english)
    expect((await translator.post(HOME, { _status: 'published' })).status).toBe(403)
    expect(await inPublic()).not.toMatch(new RegExp(`${spanish}|${english}`))
  })
})
