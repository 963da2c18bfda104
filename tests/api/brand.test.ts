import { DEFAULT_LOOK, PALETTES } from '@vitrina/shared/content/brand'
import sharp from 'sharp'
import { afterEach, expect, onTestFinished, test } from 'vitest'
import { shopUrl, succeed, unique, visitor } from '../support/api'
import { inCms } from '../support/articles'
import { logoFile, resetBrand } from '../support/brand'
import { uploadForm } from '../support/catalog'
import { emailsTo } from '../support/mail'
import { asOwner } from '../support/people'

const owner = await asOwner()
const save = (changes) => owner.post('/globals/brand?depth=0', changes, { 'Accept-Language': 'en' })
const shown = async () => (await succeed(visitor.get('/shop/site'))).brand
const pageHtml = async () => (await fetch(`${shopUrl}/es/contact`)).text()

async function upload(query, ground?) {
  const form = uploadForm(await logoFile(ground), 'logo.png', 'image/png')
  return (await succeed(owner.post(`/media${query}`, form))).doc
}

async function download(url) {
  const response = await fetch(new URL(url, shopUrl))
  const picture = sharp(await response.arrayBuffer())
  const [{ format, width, height }, { isOpaque }] = [
    await picture.metadata(),
    await picture.stats(),
  ]
  const corner = (await picture.raw().toBuffer()).subarray(0, 3).toString('hex')
  return { format, width, height, isOpaque, corner, keeping: response.headers.get('Cache-Control') }
}

async function changeSettings(changes) {
  const { values } = await succeed(owner.get('/staff/settings'))
  onTestFinished(() => succeed(owner.patch('/staff/settings', values)))
  await succeed(owner.patch('/staff/settings', changes))
}

afterEach(resetBrand)

test('a shop that chose nothing has the default look and icon', async () => {
  expect(await shown()).toEqual({
    ...DEFAULT_LOOK,
    ...{ logo: null, icon: null, faviconUrl: null, shareUrl: null, version: expect.any(String) },
  })
  expect(await pageHtml()).toContain('<link rel="icon" href="/favicon.svg"')
  expect((await visitor.get('/shop/brand/logo.png')).status).toBe(404)
})

test('the first HTML has the look, and only its fonts, which the shop serves', async () => {
  await pageHtml()
  await succeed(
    save({ colors: PALETTES.obsidian, fonts: 'modern', corners: 'square', ratio: 'square' }),
  )
  const [head] = (await pageHtml()).split('</head>')

  for (const rule of ['--color-bg:#161514', '--radius-md:0px', '--ratio-product:1/1'])
    expect(head).toContain(rule)
  const fonts = head.match(/\/assets\/[\w-]+\.woff2/g)
  expect(fonts).toEqual([expect.stringContaining('outfit'), expect.stringContaining('figtree')])
  for (const font of fonts) expect((await fetch(shopUrl + font)).status).toBe(200)
})

test('a save changes only what it names, as typed, and Activity tells it', async () => {
  await succeed(save({ fonts: 'lively', colors: { ink: '#000' } }))
  await succeed(save({ colors: { accent: ' 1F49A8 ' } }))

  expect(await shown()).toMatchObject({
    fonts: 'lively',
    colors: { background: DEFAULT_LOOK.colors.background, ink: '#000000', accent: '#1f49a8' },
  })
  const { items } = await succeed(owner.get('/staff/activity?kind=settings'))
  expect(items[0].changes).toEqual([
    { what: 'brand.colors.accent', from: '#a4472a', to: '#1f49a8' },
  ])
})

test.each([
  ['colors.accent', { colors: { accent: 'red;}</style><script>' } }],
  ['colors.ink', { colors: { ink: '' } }],
  ['fonts', { fonts: 'Comic Sans' }],
])('a bad %s is refused by name', async (path, changes) => {
  const { status, body } = await save(changes)
  expect([status, body.errors[0].data.errors[0].path]).toEqual([400, path])
  expect(await shown()).toMatchObject(DEFAULT_LOOK)
})

test('a logo loses its margins and keeps its transparency, which a photo does not', async () => {
  const copies = [
    await upload('?as=logo'),
    await upload('?as=logo', 'white'),
    await upload('?as=icon'),
    await upload(''),
  ]
  expect(await Promise.all(copies.map(({ url }) => download(url)))).toMatchObject([
    { width: 600, height: 150, isOpaque: false },
    { width: 600, height: 150, isOpaque: true },
    { width: 800, height: 800, isOpaque: false },
    { width: 800, height: 800, isOpaque: true },
  ])
})

test('the favicon and the link preview are drawn from the brand, and change address with it', async () => {
  await succeed(save({ colors: PALETTES.jacaranda }))
  const plain = await shown()
  expect(await download(plain.faviconUrl)).toMatchObject({ format: 'png', width: 192 })

  await succeed(save({ logo: (await upload('?as=logo')).id, icon: (await upload('?as=icon')).id }))
  const { faviconUrl, shareUrl } = await shown()
  expect(await download(faviconUrl)).toMatchObject({
    ...{ format: 'png', width: 192, height: 192, corner: '191627' },
    keeping: expect.stringContaining('immutable'),
  })
  expect(await download(plain.faviconUrl)).toMatchObject({ corner: '191627', keeping: 'no-cache' })
  expect(await download('/share.jpg')).toMatchObject({ format: 'jpeg', width: 1200, height: 630 })
  const html = await pageHtml()
  expect(html).toContain(`<link rel="icon" href="${faviconUrl}"`)
  expect(html).toContain(`<meta property="og:image" content="${shopUrl}${shareUrl}"`)
})

test('/admin installs under the shop’s name and icon, and the shop’s pages do not', async () => {
  const manifest = async () => (await fetch(`${shopUrl}/admin/manifest.webmanifest`)).json()
  const icons = async () => Promise.all((await manifest()).icons.map(({ src }) => download(src)))
  const sized = (side, more = {}) => ({ format: 'png', width: side, height: side, ...more })
  const { name } = await succeed(visitor.get('/shop/site'))
  const plain = await manifest()
  expect(plain).toMatchObject({ name, start_url: '/admin', scope: '/admin', display: 'standalone' })
  const emblem = sized(512, { isOpaque: true, corner: 'a4472a' })
  expect(await icons()).toMatchObject([sized(192), emblem, emblem])

  await succeed(save({ colors: PALETTES.jacaranda, icon: (await upload('?as=icon')).id }))
  const own = sized(512, { isOpaque: true, corner: '191627' })
  expect(await icons()).toMatchObject([sized(192), own, own])
  const [, forIphones] = (await manifest()).icons
  expect(forIphones.src).not.toBe(plain.icons[1].src)

  const html = await (await fetch(`${shopUrl}/admin/login`)).text()
  expect(html).toContain('<link rel="manifest" href="/admin/manifest.webmanifest"')
  expect(html).toContain(`<link rel="apple-touch-icon" href="${forIphones.src}"`)
  expect(await pageHtml()).not.toContain('rel="manifest"')
})

test('an email wears the colours, and the logo as a PNG', async () => {
  const to = `${unique('shop')}@example.com`
  await changeSettings({ general: { email: to } })
  await succeed(save({ colors: PALETTES.obsidian, logo: (await upload('?as=logo')).id }))
  await succeed(owner.post('/staff/settings/test-email'))

  const [{ html }] = await emailsTo(to)
  expect(html).toContain('background:#161514')
  const [, logo] = /<img src="(.*?)"/.exec(html)
  expect(await download(logo)).toMatchObject({ format: 'png', isOpaque: false })
})

test('/cms keeps the logo, and the shop does without one that a program deleted', async () => {
  const { id } = await upload('?as=logo')
  await succeed(save({ logo: id }))
  const { status, body } = await inCms(owner)('DELETE', `/media/${id}`)
  expect([status, body.errors[0].message]).toEqual([409, expect.stringContaining('shop’s logo')])

  await succeed(owner.delete(`/media/${id}`))
  expect((await shown()).logo).toBeNull()
})

test('the set-up list asks for a logo, and for an address while pickup is on', async () => {
  const done = async () =>
    (await succeed(owner.get('/staff/dashboard?from=2005-01-01&to=2005-01-01'))).setup.done
  await changeSettings({ general: { address: '' }, shipping: { pickup: { enabled: true } } })
  expect(await done()).toMatchObject({ logo: false, address: false })

  await succeed(save({ logo: (await upload('?as=logo')).id }))
  await succeed(owner.patch('/staff/settings', { general: { address: 'Hidalgo 5, Oaxaca' } }))
  expect(await done()).toMatchObject({ logo: true, address: true })

  await succeed(owner.patch('/staff/settings', { shipping: { pickup: { enabled: false } } }))
  expect(await done()).not.toHaveProperty('address')
})
