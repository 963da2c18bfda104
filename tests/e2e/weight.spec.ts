import { adminCatalog, everyPageCatalog, type Catalog } from '@vitrina/shared/i18n/catalogs'
import { succeed, visitor } from '../support/api'
import { expect, PHONE, scriptsHaveRun, test } from '../support/browser'

const BUDGET_BYTES = 168_000
const MESSAGES_BYTES = 12_000

test.use({ viewport: PHONE, contextOptions: { reducedMotion: 'reduce' } })

/** Texts long and plain enough to be found as they are, and nowhere by chance. */
const sentences = (catalog: Catalog, locale) =>
  Object.values(catalog)
    .map((texts) => texts[locale])
    .filter((text) => /^[\p{L} ,.]{30,}$/u.test(text))

/** With reviews, so that anything they load is counted. */
async function reviewedProduct() {
  const { items } = await succeed(visitor.get('/shop/products?featured=true'))
  return `/es/products/${items.find(({ rating }) => rating).id}`
}

for (const [name, pathOf] of Object.entries({
  home: async () => '/es',
  catalogue: async () => '/es/products',
  product: reviewedProduct,
})) {
  test(`the ${name} page keeps to its JavaScript budget, in one language and without the admin`, async ({
    page,
  }) => {
    const requests = []
    page.on('request', (request) => request.url().endsWith('.js') && requests.push(request))
    const messageFiles = []
    page.on('request', (request) => request.url().endsWith('.json') && messageFiles.push(request))
    const html = await (await page.goto(await pathOf())).text()
    await scriptsHaveRun(page)
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)))
    await page.waitForLoadState('networkidle')

    const responses = await Promise.all(requests.map((request) => request.response()))
    const sent = await Promise.all(requests.map((request) => request.sizes()))
    const bytes = sent.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0)
    expect(bytes).toBeGreaterThan(BUDGET_BYTES / 2)
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES)

    const code = (await Promise.all(responses.map((each) => each.text()))).join('')
    // Once: the scripts must take the copy that the page preloaded.
    expect(messageFiles).toHaveLength(1)
    expect((await messageFiles[0].sizes()).responseBodySize).toBeLessThanOrEqual(MESSAGES_BYTES)
    const messages = await (await messageFiles[0].response()).text()
    const everything = html + code + messages
    const loaded = (text) => everything.includes(text)
    const own = sentences(everyPageCatalog, 'es')
    expect(own.filter((text) => !messages.includes(text))).toEqual([])
    expect(sentences(everyPageCatalog, 'en').filter(loaded)).toEqual([])
    const ids = everything.match(/(?<=["'`])[\w.]+(?=["'`\\])/g)
    expect(ids.filter((id) => Object.hasOwn(adminCatalog, id))).toEqual([])
    expect(code).not.toContain('/api/staff/')
    expect(code, 'the parser of messages').not.toContain('EXPECT_ARGUMENT_CLOSING_BRACE')
  })
}
