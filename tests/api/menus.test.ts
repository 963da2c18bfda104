import { afterAll, afterEach, expect, test } from 'vitest'
import { shopUrl, succeed, unique, visitor } from '../support/api'
import { createArticle, deleteArticles, inCms } from '../support/articles'
import { keepGlobal } from '../support/brand'
import { createProduct } from '../support/catalog'
import { asNew, asOwner } from '../support/people'

const [owner, editor, translator] = [
  await asOwner(),
  await asNew('editor'),
  await asNew('translator'),
]
const site = (locale = 'es') => succeed(visitor.get(`/shop/site?locale=${locale}`))
const setMenus = (menus) => succeed(editor.post('/globals/menus?depth=0&locale=es', menus))
const announce = (...messages) =>
  succeed(editor.post('/globals/announcement?depth=0&locale=es', { messages }))
const createPage = (title) => createArticle('pages', { title, _status: 'published' })
const toPage = ({ id }) => ({ type: 'page', page: id })
const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString()

const restoreMenus = await keepGlobal('menus')
afterEach(() => Promise.all([restoreMenus(), announce()]))
afterAll(deleteArticles)

test('a shop starts with its own places in both menus, in each language', async () => {
  const { header, footer } = (await site('en')).menus
  expect(header.map(({ label }) => label).join()).toBe('Home,Products,Collections,About,Contact')
  expect(footer.map(({ to }) => to).slice(5)).toEqual(['/blog', '/account', '/orders'])
  expect((await site('es')).menus.header[0]).toEqual({ to: '/', label: 'Inicio' })
})

test('a link follows its record through a rename, and leaves while shoppers can’t see it', async () => {
  const page = await createPage(unique('Taller '))
  const product = await createProduct()
  const toProduct = { type: 'product', product: product.documentId }
  await setMenus({ header: [{ link: toPage(page) }, { link: toProduct, label: 'Lo nuevo' }] })
  await site()

  const slug = unique('nuevo-')
  await succeed(owner.patch(`/pages/${page.id}`, { title: 'El taller' }))
  await succeed(owner.patch(`/products/${product.documentId}`, { slug }))
  expect((await site('en')).menus.header).toEqual([
    { to: `/pages/${page.slug}`, label: 'El taller' },
    { to: `/products/${slug}`, label: 'Lo nuevo' },
  ])

  await succeed(owner.patch(`/products/${product.documentId}`, { visible: false }))
  expect((await site('en')).menus.header).toHaveLength(1)
})

test('a submenu ends with its parent’s link, and outlives it', async () => {
  const draft = await createArticle('pages', { title: unique('Borrador ') })
  const blog = { link: { type: 'blog' } }
  await setMenus({
    header: [
      { link: { type: 'catalog' }, submenu: [blog] },
      { link: { type: 'blog' }, label: 'Leer', submenu: [blog] },
      { link: toPage(draft), label: 'Pronto', submenu: [blog] },
      { link: toPage(draft), submenu: [blog] },
      { link: { type: 'about' }, submenu: [{ link: toPage(draft) }] },
    ],
  })
  const toBlog = { to: '/blog', label: 'Blog' }
  expect((await site()).menus.header).toEqual([
    { label: 'Productos', links: [toBlog, { to: '/products', label: 'Ver todo' }] },
    { label: 'Leer', links: [toBlog] },
    { label: 'Pronto', links: [toBlog] },
    toBlog,
    { to: '/about', label: 'Nosotros' },
  ])
})

test.each([
  ['header.0.link.type', { label: 'Nada', link: { type: null } }],
  ['header.0.link.address', { link: { type: 'address', address: 'javascript:alert(1)' } }],
])('a bad %s is refused by name', async (path, row) => {
  const { status, body } = await editor.post('/globals/menus', { header: [row] })
  expect([status, body.errors[0].data.errors[0].path]).toEqual([400, path])
})

test('/cms says that a menu leads to a page before it is deleted', async () => {
  const page = await createPage(unique('Taller '))
  await setMenus({ header: [{ link: { type: 'home' }, submenu: [{ link: toPage(page) }] }] })
  const { status, body } = await inCms(editor)('DELETE', `/pages/${page.id}`)
  expect([status, body.errors[0].message]).toEqual([409, expect.stringContaining('the menus')])
})

test('a translator finds their texts at the desk and words them, but leads no link elsewhere', async () => {
  const label = unique('Regalos ')
  const { result } = await setMenus({ header: [{ link: { type: 'catalog' }, label }] })
  await announce({ text: `Llegaron los ${label}` })
  const found = await succeed(
    translator.get(`/translations?target=en&search=${encodeURIComponent(label)}`),
  )
  expect(found.rows).toHaveLength(2)
  const { id, sourceHash } = found.rows.find(({ unit }) => unit.id.includes('announcement')).unit
  const edits = [{ id, sourceHash, value: 'x'.repeat(121) }]
  const { body } = await translator.post('/translations', { target: 'en', edits })
  expect(body.error.fields).toEqual({ [id]: expect.stringMatching(/^Usa 120/) })

  const save = (changes) =>
    translator.post('/globals/menus?locale=en', { header: [{ ...result.header[0], ...changes }] })
  await succeed(save({ label: 'Gifts' }))
  expect((await save({ link: { type: 'blog' } })).status).toBe(403)
  expect((await site('en')).menus.header).toEqual([{ to: '/products', label: 'Gifts' }])
  expect((await site('es')).menus.header[0].label).toBe(label)
})

test('an announcement within its dates shows before one without, and no other is told', async () => {
  await announce(
    { text: 'Siempre' },
    { text: 'Ya pasó', until: inHours(-1) },
    { text: 'Secreto del Buen Fin', from: inHours(1) },
    { text: ' ' },
    { text: 'Envío gratis', from: inHours(-1), until: inHours(1), link: { type: 'catalog' } },
    { text: 'Después', until: inHours(2) },
  )
  const shown = await site('en')
  expect(shown.announcement).toEqual({ text: 'Envío gratis', to: '/products' })
  expect(JSON.stringify(shown)).not.toContain('Secreto')
})

test('a cached page loses an announcement when it ends', async () => {
  const isShown = async () =>
    (await (await fetch(`${shopUrl}/es/about`)).text()).includes('Solo hoy')
  const until = Date.now() + 4000
  await announce({ text: 'Solo hoy', until: new Date(until).toISOString() })
  // On a slow machine the first look may already be too late.
  expect((await isShown()) || Date.now() >= until).toBe(true)
  await expect.poll(isShown, { timeout: 15_000, interval: 250 }).toBe(false)
})
