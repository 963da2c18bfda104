import { BLOCK, textNode } from '@vitrina/shared/platform/rich-text'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { succeed, unique } from '../support/api'
import {
  createArticle,
  deleteArticles,
  paragraph,
  productCard,
  richText,
} from '../support/articles'
import { createPhoto, createProduct, optionIds } from '../support/catalog'
import { asNew, asOwner } from '../support/people'

let owner, staff, editor, translator

beforeAll(async () => {
  owner = await asOwner()
  ;[staff, editor, translator] = await Promise.all(['staff', 'editor', 'translator'].map(asNew))
})
afterAll(deleteArticles)

const inBoth = (path, draft = true) =>
  succeed(owner.get(`${path}?locale=all&depth=0&draft=${draft}`))

async function create(collection, data) {
  const { doc } = await succeed(owner.post(`/${collection}?locale=es`, data))
  onTestFinished(() => owner.delete(`/${collection}/${doc.id}`))
  return doc
}

const TITLES = {
  products: 'name',
  categories: 'name',
  'product-collections': 'name',
  options: 'name',
  'option-values': 'label',
  'size-guides': 'name',
  pages: 'title',
  posts: 'title',
}

async function namedInSpanish(collection, name) {
  if (collection === 'products') return (await createProduct({ name: { es: name } })).documentId
  const data = { [TITLES[collection]]: name }
  if (data.title) return (await createArticle(collection, data)).id
  if (data.label) data.option = (await optionIds('color')).id
  return (await create(collection, data)).id
}

describe('searching by name, as a picker does', () => {
  it.each(Object.entries(TITLES))('finds %s by the name that is shown', async (kind, title) => {
    const name = unique('Solo ')
    const id = await namedInSpanish(kind, name)
    const search = async (more = '') => {
      const query = `locale=en&draft=true&where[and][0][${title}][like]=${name}${more}`
      return (await succeed(translator.get(`/${kind}?${query}`))).docs.map((doc) => doc[title])
    }
    expect(await search()).toEqual([name])
    expect(await search('&fallback-locale=none')).toEqual([])
    expect((await inBoth(`/${kind}/${id}`))[title]).toEqual({ es: name })

    await succeed(owner.patch(`/${kind}/${id}?locale=en&draft=true`, { [title]: unique('Only ') }))
    expect(await search()).toEqual([])
  })
})

describe('copying to the other language', () => {
  const copy = (person, what) => person.post('/translations/copy', { target: 'en', ...what })

  it.each(Object.entries(TITLES))('fills in %s', async (collection, title) => {
    const name = unique('Copia ')
    const id = await namedInSpanish(collection, name)
    expect((await succeed(copy(translator, { collection, id }))).copied).toBe(1)
    expect((await inBoth(`/${collection}/${id}`))[title]).toEqual({ es: name, en: name })
  })

  it('fills in a photo’s description', async () => {
    const { id } = await createPhoto()
    await succeed(owner.patch(`/media/${id}?locale=es`, { alt: 'Un rebozo' }))
    await succeed(copy(editor, { collection: 'media', id }))
    expect((await inBoth(`/media/${id}`)).alt).toEqual({ es: 'Un rebozo', en: 'Un rebozo' })
  })

  it.each([
    ['home', (title) => ({ hero: { title } })],
    ['about', (title) => ({ story: { title } })],
    ['footer', (blurb) => ({ blurb })],
  ])('fills in %s for whoever may reword it', async (global, saying) => {
    const path = `/globals/${global}`
    const read = (locale) =>
      succeed(owner.get(`${path}?locale=${locale}&fallback-locale=none&depth=0`))
    const [spanish, english] = [await read('es'), await read('en')]
    onTestFinished(async () => {
      await succeed(owner.post(`${path}?locale=es`, spanish))
      await succeed(owner.post(`${path}?locale=en`, english))
    })

    await succeed(owner.post(`${path}?locale=es`, saying('Hola')))
    for (const person of [owner, editor, translator]) {
      await succeed(owner.post(`${path}?locale=en`, saying('')))
      expect((await copy(staff, { global })).status).toBe(403)
      await succeed(copy(person, { global }))
      expect(await read('en')).toMatchObject(saying('Hola'))
    }
  })

  it('replaces a translation only when asked, and publishes nothing', async () => {
    const title = unique('Otoño ')
    const { id } = await createArticle('posts', { title, _status: 'published' })
    await succeed(owner.patch(`/posts/${id}?locale=en`, { title: 'Autumn' }))
    const post = { collection: 'posts', id }

    expect((await succeed(copy(editor, post))).copied).toBe(0)
    await succeed(copy(translator, { ...post, replace: true }))
    expect((await inBoth(`/posts/${id}`)).title.en).toBe(title)
    expect(await inBoth(`/posts/${id}`, false)).toMatchObject({
      title: { en: 'Autumn' },
      _status: 'published',
    })
  })

  it('lets staff copy a product, and refuses what has no texts', async () => {
    const id = await namedInSpanish('products', unique('Copia '))
    await succeed(copy(staff, { collection: 'products', id }))
    for (const what of [
      { collection: 'products', id: 'none' },
      { collection: 'users', id: owner.id },
      { collection: 'wording', id: 'nav.home' },
      { global: 'none' },
    ]) {
      expect((await copy(owner, what)).status).toBe(404)
    }
  })
})

describe('confirming a translation as still right', () => {
  const linked = (words, url) => ({
    ...BLOCK,
    type: 'paragraph',
    children: [
      { ...BLOCK, type: 'link', fields: { linkType: 'custom', url }, children: [textNode(words)] },
    ],
  })

  async function outdated(spanish, english, changed) {
    const { id } = await createArticle('posts', { title: unique(), body: richText(...spanish) })
    const path = `/posts/${id}`
    await succeed(owner.patch(`${path}?locale=en&draft=true`, { body: richText(...english) }))
    await succeed(owner.patch(`${path}?locale=es&draft=true`, { body: richText(...changed) }))
    const read = () => succeed(translator.get(`/translations/unit?target=en&id=posts:${id}:body`))
    const { target: value, ...unit } = await read()
    const edits = [{ ...unit, value }]
    return { read, confirm: () => translator.post('/translations', { target: 'en', edits }) }
  }

  it('takes the original’s new link and product card, also when sent twice', async () => {
    const [old, fresh] = [(await createProduct()).documentId, (await createProduct()).documentId]
    const { read, confirm } = await outdated(
      [linked('Mira', '/old'), productCard(old)],
      [linked('Look', '/old'), productCard(old)],
      [linked('Mira', '/new'), productCard(fresh)],
    )
    await succeed(confirm())
    await succeed(confirm())
    expect(await read()).toMatchObject({
      status: 'current',
      target: { root: { children: [linked('Look', '/new'), productCard(fresh)] } },
    })
  })

  it('is refused when a new link has no place in the translation', async () => {
    const { read, confirm } = await outdated(
      [paragraph('Mira')],
      [paragraph('Look')],
      [linked('Mira', '/new')],
    )
    expect((await confirm()).status).toBe(400)
    expect((await read()).status).toBe('outdated')
  })

  it('leaves the translation’s own paragraphs when only words changed', async () => {
    const english = [paragraph('Look'), paragraph('Here')]
    const { read, confirm } = await outdated([paragraph('Mira')], english, [paragraph('Ve')])
    await succeed(confirm())
    expect(await read()).toMatchObject({
      status: 'current',
      target: { root: { children: english } },
    })
  })
})

describe('a key', () => {
  it.each([
    ['categories', 'slug'],
    ['options', 'key'],
    ['option-values', 'key'],
  ])('of %s is read-only once made, and may still be sent back', async (kind, key) => {
    const id = await namedInSpanish(kind, unique('Clave '))
    const { fields } = await succeed(owner.post(`/${kind}/access/${id}`))
    expect(fields[key]).toEqual({ create: true, read: true })

    const stored = await succeed(owner.get(`/${kind}/${id}?depth=0`))
    const renamed = { [TITLES[kind]]: 'Otro nombre', [key]: stored[key] }
    const { doc } = await succeed(owner.patch(`/${kind}/${id}`, { ...stored, ...renamed }))
    expect(doc).toMatchObject(renamed)
  })
})
