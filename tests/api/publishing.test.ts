import { MongoClient } from 'mongodb'
import { afterAll, describe, expect, test } from 'vitest'
import { shopUrl, succeed, unique, visitor } from '../support/api'
import { createArticle, deleteArticles, inCms, paragraph, richText } from '../support/articles'
import { waitForEmail } from '../support/mail'
import { asNew } from '../support/people'

const [editor, translator] = [await asNew('editor'), await asNew('translator')]
const mongo = new MongoClient(process.env.DATABASE_URI)
const jobs = mongo.db().collection('payload-jobs')
const PUBLISHED = { _status: 'published' }

afterAll(() => Promise.all([deleteArticles(), mongo.close()]))

describe.each([
  { kind: 'pages', folder: '/pages', graphql: 'Page' },
  { kind: 'posts', folder: '/blog', graphql: 'Post' },
])('$kind', ({ kind, folder, graphql }) => {
  const create = (data?) => createArticle(kind, data)
  const save = async (id, data, query = '') =>
    (await succeed(editor.patch(`/${kind}/${id}?${query}`, data))).doc
  const autosave = (id, data, locale = 'es') =>
    save(id, { ...data, _status: 'draft' }, `draft=true&autosave=true&locale=${locale}`)
  const live = (slug, locale = 'es') => visitor.get(`/shop/${kind}/${slug}?locale=${locale}`)
  const preview = (id) => editor.get(`/staff/previews/${kind}/${id}?locale=es`)
  const versions = async (id) =>
    (await succeed(editor.get(`/${kind}/versions?where[parent][equals]=${id}&sort=createdAt`))).docs

  const schedules = async (id, locale = 'en') =>
    (await succeed(editor.get(`/staff/schedules?locale=${locale}`))).schedules.filter(
      (each) => each.article === id,
    )

  /** Queues a job as Payload does, unchecked. Gives a wait for the job to be gone. */
  async function schedule(id, person, { type = 'publish', inMs = 0 } = {}) {
    const doc = { relationTo: kind, value: id }
    const { insertedId } = await jobs.insertOne({
      taskSlug: 'schedulePublish',
      input: { type, doc, user: { relationTo: 'users', value: person.id } },
      waitUntil: new Date(Date.now() + inMs),
      processing: false,
    })
    return () =>
      expect.poll(() => jobs.findOne({ _id: insertedId }), { timeout: 15_000 }).toBeNull()
  }

  test('the slug comes from the title as published, is unique, and then never changes', async () => {
    const mark = unique('m')
    const [first, second] = [await create(), await create()]
    await autosave(first.id, { title: 'Pi' })
    for (const { id } of [first, second]) await autosave(id, { title: `¡Piñata y café! ${mark}` })

    const slug = `pinata-y-cafe-${mark}`
    expect((await save(first.id, PUBLISHED)).slug).toBe(slug)
    expect((await editor.patch(`/${kind}/${second.id}`, { slug, ...PUBLISHED })).status).toBe(400)
    expect((await save(second.id, PUBLISHED)).slug).toBe(`${slug}-2`)

    expect((await save(first.id, { title: 'Otro', slug: 'otro' })).slug).toBe(slug)
    const [untitled] = await versions(first.id)
    await succeed(editor.post(`/${kind}/versions/${untitled.id}`))
    expect((await save(first.id, { title: 'De nuevo', ...PUBLISHED })).slug).toBe(slug)
  })

  test('a title in either language is enough to publish, and none is not', async () => {
    const { id } = await create()
    const refused = await editor.patch(`/${kind}/${id}`, PUBLISHED)
    expect(refused.body.errors[0].data.errors).toMatchObject([{ path: 'title' }])

    const title = unique('only-english-')
    await autosave(id, { title }, 'en')
    await save(id, PUBLISHED, 'locale=es')
    expect((await live(title)).body.title).toBe(title)
    expect((await editor.get(`/${kind}/${id}?locale=all`)).body.title.es).toBeFalsy()
  })

  test('a draft reaches only the team, and shows at once when it is published', async () => {
    const secret = unique('secreto')
    const draft = await create({ title: `${secret} nuevo` })
    const shown = await create({ title: unique('Visible '), ...PUBLISHED })
    const withdrawn = await create({ title: `${secret} retirado`, ...PUBLISHED })
    await save(withdrawn.id, { _status: 'draft' })
    await autosave(shown.id, { title: secret, body: richText(paragraph(secret)) })
    const [version] = await versions(draft.id)
    const ids = [draft.id, shown.id, withdrawn.id]

    const paths = [
      ...ids.flatMap((id) => [
        `/api/${kind}/${id}?draft=true&locale=all`,
        `/api/staff/previews/${kind}/${id}`,
        `/preview/${kind}/${id}`,
      ]),
      `/api/${kind}?draft=true&limit=100`,
      `/api/${kind}?draft=true&where[or][0][_status][equals]=draft`,
      `/api/${kind}/versions`,
      `/api/${kind}/versions/${version.id}`,
      `/api/shop/${kind}/${shown.slug}?draft=true`,
      ...['/blog', `${folder}/${shown.slug}`, '/sitemap.xml'],
    ]
    const answers = await Promise.all([
      ...paths.map(async (path) => (await fetch(shopUrl + path)).text()),
      ...[
        `{ ${graphql}s(draft: true, limit: 100) { docs { title } } }`,
        `{ versions${graphql}s { docs { version { title } } } }`,
        ...ids.map((id) => `{ ${graphql}(id: "${id}", draft: true) { title } }`),
      ].map((query) => visitor.graphql(query)),
    ])
    expect(JSON.stringify(answers)).toContain(`${folder}/${shown.slug}</loc>`)
    expect(JSON.stringify(answers)).not.toContain(secret)
    for (const { slug } of [draft, withdrawn]) expect((await live(slug)).status).toBe(404)

    const seen = await preview(shown.id)
    expect(seen.body.title).toBe(secret)
    expect(seen.headers.get('Cache-Control')).toBe('no-store')
    const frame = await fetch(`${shopUrl}/es/preview/${kind}/${shown.id}`)
    expect(frame.headers.get('Cache-Control')).toBe('no-store')

    await save(shown.id, PUBLISHED)
    expect(await (await fetch(`${shopUrl}${folder}/${shown.slug}`)).text()).toContain(secret)
  })

  test('restoring an old draft leaves the published text up, and a published one replaces it', async () => {
    const { id, slug } = await create({ title: unique('Borrador ') })
    await save(id, { title: 'Primera', ...PUBLISHED })
    await save(id, { title: 'Segunda', ...PUBLISHED })
    const [draft, first] = await versions(id)

    await succeed(editor.post(`/${kind}/versions/${draft.id}?draft=false`))
    expect((await live(slug)).body.title).toBe('Segunda')
    expect((await preview(id)).body.title).toBe(draft.version.title)

    const type = { pages: 'Page', posts: 'Post' }[kind]
    await editor.graphql(`mutation { restoreVersion${type}(id: "${draft.id}") { id } }`)
    expect((await live(slug)).body.title).toBe('Segunda')

    expect((await translator.post(`/${kind}/versions/${first.id}`)).status).toBe(403)
    await succeed(editor.post(`/${kind}/versions/${first.id}?draft=false`))
    expect((await live(slug)).body.title).toBe('Primera')
  })

  test('a schedule acts when it is due, for an editor only, and a refused one is dropped', async () => {
    const title = () => ({ title: unique('Programado ') })
    const [due, later, translators] = [
      await create(title()),
      await create(title()),
      await create(title()),
    ]
    const [ending, untitled] = [await create({ ...title(), ...PUBLISHED }), await create()]
    await autosave(due.id, { title: 'The latest draft' }, 'en')

    await schedule(later.id, editor, { inMs: 3_600_000 })
    const waits = [
      await schedule(due.id, editor),
      await schedule(ending.id, editor, { type: 'unpublish' }),
      await schedule(translators.id, translator),
      await schedule(untitled.id, editor),
    ]
    for (const wait of waits) await wait()

    expect((await live(due.slug, 'en')).body.title).toBe('The latest draft')
    for (const { id } of [later, ending, translators, untitled])
      expect((await visitor.get(`/${kind}/${id}`)).status).toBe(404)

    const waiting = () => jobs.countDocuments({ 'input.doc.value': later.id })
    expect(await waiting()).toBe(1)
    await succeed(editor.delete(`/${kind}/${later.id}`))
    expect(await waiting()).toBe(0)
  })

  test('a form can change the key only until it is fixed', async () => {
    const { id } = await create()
    const mayChange = async (person) => {
      const { fields } = await succeed(person.post(`/${kind}/access/${id}`))
      return fields === true || fields.slug === true || Boolean(fields.slug.update)
    }
    expect([await mayChange(editor), await mayChange(translator)]).toEqual([true, false])
    await save(id, { title: unique(), ...PUBLISHED })
    expect(await mayChange(editor)).toBe(false)
  })

  test('scheduling refuses what could not be published now, and lists what it takes', async () => {
    const { slug } = await create({ title: unique(), ...PUBLISHED })
    const { id } = await create()
    const at = '2099-01-01T15:00:00.000Z'
    const ask = (more?, person = editor) =>
      inCms(person)('POST', '/staff/schedules', { kind, article: id, type: 'publish', at, ...more })
    const problems = async (more?) => Object.values((await ask(more)).body.error.fields).join()

    expect(await problems()).toContain('Write a title')
    await autosave(id, { title: 'Piñatas', slug })
    expect(await problems()).toContain(`The key “${slug}” is taken`)
    await autosave(id, { slug: unique() })
    expect(await problems({ at: '2020-01-01T00:00:00.000Z' })).toContain('has passed')
    expect((await ask({}, translator)).status).toBe(403)
    expect(await schedules(id)).toEqual([])

    const before = await versions(id)
    await succeed(ask())
    // Again, as after a lost answer.
    await succeed(ask())
    expect(await schedules(id)).toEqual([
      { kind, article: id, title: 'Piñatas', type: 'publish', at, failure: null },
    ])
    expect(await versions(id)).toEqual(before)
    expect((await visitor.get(`/${kind}/${id}`)).status).toBe(404)

    await jobs.updateOne({ 'input.doc.value': id }, { $set: { waitUntil: new Date() } })
    await expect.poll(() => schedules(id), { timeout: 15_000 }).toEqual([])
    expect((await visitor.get(`/${kind}/${id}`)).status).toBe(200)
  })

  test('a schedule that fails is emailed, and shown until the article is published', async () => {
    const { slug } = await create({ title: unique(), ...PUBLISHED })
    const [{ id }, title] = [await create(), unique('Tarde ')]
    await autosave(id, { title, slug })
    const untilRun = await schedule(id, editor)
    await untilRun()

    expect(await schedules(id)).toMatchObject([
      { title, failure: expect.stringContaining(`The key “${slug}” is taken`) },
    ])
    expect((await schedules(id, 'es'))[0].failure).toContain(`La clave «${slug}»`)
    const email = await waitForEmail(editor.email, new RegExp(title))
    expect(email.text).toContain(slug)
    expect(email.links).toEqual([`${shopUrl}/cms/collections/${kind}/${id}`])

    await autosave(id, { slug: unique() })
    expect(await schedules(id)).toHaveLength(1)
    await save(id, PUBLISHED)
    expect(await schedules(id)).toEqual([])
  })

  test('a failure can be dismissed, by an editor', async () => {
    const { id } = await create({ title: unique() })
    const untilRun = await schedule(id, translator)
    await untilRun()
    expect((await schedules(id))[0].failure).toContain('no longer')

    const dismiss = (person) => person.post('/staff/schedules/dismiss', { article: id })
    expect((await dismiss(translator)).status).toBe(403)
    await succeed(dismiss(editor))
    expect(await schedules(id)).toEqual([])
  })
})
