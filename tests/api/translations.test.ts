import { MongoClient, ObjectId } from 'mongodb'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { createProduct } from '../support/catalog'
import { asNew, asOwner } from '../support/people'

const mongo = new MongoClient(process.env.DATABASE_URI)
let owner, translator

beforeAll(async () => {
  ;[owner, translator] = await Promise.all([asOwner(), asNew('translator')])
})
afterAll(() => mongo.close())

const list = (filter) =>
  succeed(translator.get(`/translations?${new URLSearchParams({ target: 'en', ...filter })}`))
const unitOf = (id, target = 'en') =>
  succeed(translator.get(`/translations/unit?target=${target}&id=${id}`))
const statusesOf = async (id) => [(await unitOf(id, 'es')).status, (await unitOf(id)).status]
const edit = ({ id, sourceHash, targetHash }, value) => ({ id, sourceHash, targetHash, value })
const save = (...edits) => translator.post('/translations?locale=en', { target: 'en', edits })
const inBoth = (path) => succeed(owner.get(`${path}?locale=all&depth=0`))

async function product(name) {
  const { documentId } = await createProduct({ name })
  return { path: `/products/${documentId}`, id: `products:${documentId}:name` }
}

async function create(collection, data) {
  const { doc } = await succeed(owner.post(`/${collection}?locale=es`, data))
  const path = `/${collection}/${doc.id}`
  onTestFinished(() => owner.delete(path))
  return { ...doc, path }
}

describe('the status of a text', () => {
  it('follows changes in either language, and catching up outdates nothing', async () => {
    const { path, id } = await product({ es: unique('Rebozo ') })
    expect(await unitOf(id)).toMatchObject({ status: 'missing', target: null })
    await succeed(save(edit(await unitOf(id), 'Shawl')))
    await succeed(owner.patch(`${path}?locale=es`, { name: 'Rebozo de seda' }))
    expect(await statusesOf(id)).toEqual(['current', 'outdated'])
    await succeed(owner.patch(`${path}?locale=en`, { name: 'Silk shawl' }))
    expect(await statusesOf(id)).toEqual(['current', 'current'])
    await succeed(owner.patch(`${path}?locale=en`, { name: 'Red silk shawl' }))
    expect(await statusesOf(id)).toEqual(['outdated', 'current'])
    await succeed(save(edit(await unitOf(id), 'Crimson silk shawl')))
    expect(await statusesOf(id)).toEqual(['outdated', 'current'])
  })

  it('follows writes that run no hook, and pages without skipping', async () => {
    const [word, guides] = [unique(), mongo.db().collection('size-guides')]
    const made = Array.from({ length: 27 }, (_, index) => ({
      _id: new ObjectId(),
      name: { es: `Guía ${word} ${index}`, en: 'Guide' },
    }))
    const ours = { _id: { $in: made.map(({ _id }) => _id) } }
    onTestFinished(() => guides.deleteMany(ours))
    await guides.insertMany(made)
    expect((await list({ search: `GUIA ${word}`, status: 'current' })).total).toBe(27)

    await guides.updateMany(ours, [{ $set: { 'name.es': { $concat: ['$name.es', ' bis'] } } }])
    const filter = { search: word, status: 'outdated' }
    const first = await list(filter)
    await succeed(save(edit(first.rows[0].unit, 'Guide')))
    const second = await list({ ...filter, after: first.next })
    expect([first.rows.length, second.rows.length, second.next]).toEqual([25, 2, null])
    const progress = await succeed(translator.get('/translations/progress?target=en'))
    expect(progress.find(({ kind }) => kind === 'size-guides').outdated).toBeGreaterThanOrEqual(26)

    await guides.deleteMany(ours)
    expect((await list({ search: word })).total).toBe(0)
  })

  it('is outdated by an override of the wording, whose placeholders must stay', async () => {
    const key = 'refusal.too_many_unpaid'
    const [id, path] = [`wording:${key}:text`, `/staff/wording/${key}`]
    const reset = () => succeed(owner.patch(path, { texts: { es: null, en: null } }))
    onTestFinished(reset)
    await succeed(owner.patch(path, { texts: { es: 'Primero paga tus pedidos.' } }))
    expect(await statusesOf(id)).toEqual(['current', 'outdated'])
    const { body } = await save(edit(await unitOf(id), 'Pay {amount} first.'))
    expect(body.error.fields[id]).toContain('amount')
    await succeed(save(edit(await unitOf(id), 'Pay your orders first.')))
    expect(await unitOf(id)).toMatchObject({ status: 'current', target: 'Pay your orders first.' })
    await reset()
    expect(await statusesOf(id)).toEqual(['current', 'current'])
  })

  it('is counted for every kind of text', async () => {
    await list()
    const progress = await succeed(translator.get('/translations/progress?target=es'))
    expect(progress.filter(({ current }) => current > 0).map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(
        'products categories options option-values media pages size-guides globals wording'.split(
          ' ',
        ),
      ),
    )
  })
})

describe('saving translations', () => {
  it('translates identical texts once, and suggests that for the next', async () => {
    const es = unique('Taza ')
    const twins = [await product({ es }), await product({ es })]
    const { rows } = await list({ search: es })
    expect(rows).toHaveLength(1)
    await succeed(save({ ...edit(rows[0].unit, 'Mug'), copies: rows[0].copies }))
    for (const { path } of twins) expect((await inBoth(path)).name).toEqual({ es, en: 'Mug' })
    await product({ es })
    expect((await list({ search: es, status: 'pending' })).rows).toMatchObject([
      { suggestion: 'Mug' },
    ])
  })

  it('saves nothing if one text is stale, unknown or invalid, and names it', async () => {
    const [one, other] = [await product({ es: unique() }), await product({ es: unique() })]
    const [good, old] = [edit(await unitOf(one.id), 'Good'), await unitOf(other.id)]
    await succeed(owner.patch(`${other.path}?locale=es`, { name: 'Otro' }))
    const fresh = await unitOf(other.id)
    for (const [bad, status] of [
      [edit(old, 'Stale'), 409],
      [edit({ ...fresh, targetHash: 'another' }, 'Rival'), 409],
      [edit({ ...fresh, id: other.id.replace('name', 'handle') }, 'handle'), 400],
      [edit(fresh, ' '), 400],
      [edit(fresh, { root: { children: [] } }), 400],
      [edit(fresh, 'long '.repeat(100)), 400],
    ]) {
      const refused = await save(good, bad)
      expect([refused.status, Object.keys(refused.body.error.fields)]).toEqual([status, [bad.id]])
    }
    expect(await unitOf(one.id)).toMatchObject({ status: 'missing' })
  })

  it('finds a row after it has moved, and stores no fallback in the others', async () => {
    const guide = await create('size-guides', {
      name: 'Anillos',
      measures: [{ name: 'Diámetro' }, { name: 'Contorno' }],
    })
    const [first, second] = guide.measures
    const unit = await unitOf(`size-guides:${guide.id}:measures.${first.id}.name`)
    await succeed(owner.patch(`${guide.path}?locale=es`, { measures: [second, first] }))
    await succeed(save(edit(unit, 'Diameter')))
    const { name, measures } = await inBoth(guide.path)
    expect(name).toEqual({ es: 'Anillos' })
    expect(measures).toEqual([
      { id: second.id, name: { es: 'Contorno' } },
      { id: first.id, name: { es: 'Diámetro', en: 'Diameter' } },
    ])
  })

  it('changes one text of a global and nothing else', async () => {
    for (const [slug, path] of [
      ['home', 'seasonal.title'],
      ['settings', 'shipping.express.estimate'],
    ]) {
      const id = `globals:${slug}:${path}`
      const [before, unit] = [await inBoth(`/globals/${slug}`), await unitOf(id)]
      await succeed(save(edit(unit, 'Soon')))
      const changed = await unitOf(id)
      await succeed(save(edit(changed, unit.target)))
      expect(changed).toMatchObject({ source: unit.source, target: 'Soon', status: 'current' })
      expect(await inBoth(`/globals/${slug}`)).toEqual({ ...before, updatedAt: expect.any(String) })
    }
  })

  it('rewords a published page, but leaves a waiting draft unpublished', async () => {
    const page = await create('pages', { title: unique('Aviso '), _status: 'published' })
    const id = `pages:${page.id}:title`
    const published = async () => (await succeed(visitor.get(`${page.path}?locale=all`))).title
    await succeed(save(edit(await unitOf(id), 'Notice')))
    expect(await published()).toEqual({ es: page.title, en: 'Notice' })

    await succeed(owner.patch(`${page.path}?locale=es&draft=true`, { title: 'Secreto' }))
    const unit = await unitOf(id)
    expect(unit).toMatchObject({ source: 'Secreto', status: 'outdated', isDraft: true })
    await succeed(save(edit(unit, 'Secret')))
    expect(await published()).toEqual({ es: page.title, en: 'Notice' })
    await succeed(owner.patch(page.path, { _status: 'published' }))
    expect(await published()).toEqual({ es: 'Secreto', en: 'Secret' })
    expect(await statusesOf(id)).toEqual(['current', 'current'])
  })

  it('lets an editor translate over several autosaves', async () => {
    const page = await create('pages', { title: unique('Aviso '), _status: 'published' })
    for (const title of ['No', 'Notice']) {
      await succeed(owner.patch(`${page.path}?locale=en&draft=true&autosave=true`, { title }))
    }
    expect(await statusesOf(`pages:${page.id}:title`)).toEqual(['current', 'current'])
  })
})
