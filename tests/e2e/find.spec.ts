import { unique } from '../support/api'
import { expect, expectAccessible, scriptsHaveRun, test } from '../support/browser'
import { createPhoto, createProduct } from '../support/catalog'

const WORD = unique('rebozo')
const HOSTILE = `</script><img src=x onerror=alert(1)> \u0008\u001b<!-- $& ${unique()}`

let dear, cheap, hostile

test.use({ locale: 'en-US', viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' })

test.beforeAll(async () => {
  const images = [{ image: (await createPhoto()).id }]
  const named = (name) => ({ name: { es: `${name} es`, en: name }, images })
  dear = await createProduct({ ...named(`${WORD} silk`), price: 90_000 })
  cheap = await createProduct({ ...named(`${WORD} wool`), price: 30_000 })
  hostile = await createProduct(named(HOSTILE))
})

async function expectFits(page) {
  await expectAccessible(page)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360)
}

test('search suggests, follows the keyboard and leads to results that sort', async ({ page }) => {
  await page.goto('/en/collections')
  await expectFits(page)
  const searchButton = page.getByRole('banner').getByRole('button', { name: 'Search' })
  const field = page.getByRole('combobox', { name: 'Search products' })

  await searchButton.press('Enter')
  await expect(field).toBeFocused()
  await page.keyboard.type(`${WORD} wool`)
  await expect(page.getByRole('option', { name: WORD }).locator('img')).toHaveCount(1)
  await page.keyboard.press('ArrowDown')
  await expectFits(page)
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL(`/en/products/${cheap.slug}`)
  await expect(page.getByRole('main')).toBeFocused()

  await searchButton.click()
  await field.press('Escape')
  await expect(searchButton).toBeFocused()
  await searchButton.click()
  await field.fill(WORD)
  await field.press('Enter')
  await page.getByLabel('Sort by').selectOption('price-high')
  await expect(page).toHaveURL(`/en/search?q=${WORD}&sort=price-high`)
  await expect(page.getByRole('article')).toHaveText([/silk/, /wool/])
  await expectFits(page)
})

test('the wishlist survives a reload and agrees across tabs', async ({ page, context }) => {
  await page.goto('/es/wishlist')
  const other = await context.newPage()
  await other.goto(`/en/products/${dear.id}`)
  await other.getByRole('button', { name: 'Add to wishlist' }).click()

  await page.bringToFront()
  await expect(page.getByRole('article')).toContainText('silk es')
  await page.reload()
  await expect(page.getByRole('article')).toBeVisible()
  await expectFits(page)
  await page.getByRole('button', { name: /^Favorito/, pressed: true }).click()
  await expect(other.getByRole('button', { name: 'Add to wishlist' })).toBeVisible()
})

for (const prefix of ['', '/en']) {
  test(`a language chosen while ${prefix}/collections loads is kept`, async ({ page }) => {
    await page.goto(`${prefix}/products/${dear.id}`)
    await scriptsHaveRun(page)
    let release
    const held = new Promise((resolve) => (release = resolve))
    await page.route(/\.data/, (route) => held.then(() => route.continue()))

    await page.getByRole('contentinfo').getByRole('link', { name: 'Collections' }).click()
    await page.getByRole('button', { name: 'Language' }).click()
    await page.getByRole('button', { name: 'Español' }).click()
    release()

    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Colecciones')
  })
}

test('previews, structured data and the feed carry any name as text', async ({ page, request }) => {
  const name = (await (await request.get(`/api/shop/products/${hostile.id}?locale=en`)).json()).name
  const html = await (await page.goto(`/en/products/${hostile.id}`)).text()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('</script><img src=x')

  const xml = await (await request.get('/en/feed.xml')).text()
  const read = await page.evaluate(
    ([html, xml]) => {
      const first = new DOMParser().parseFromString(html, 'text/html')
      const feed = new DOMParser().parseFromString(xml, 'application/xml')
      const texts = (nodes) => [...nodes].map((node) => node.textContent)
      return {
        injected: first.querySelectorAll('img[src=x]').length,
        things: texts(first.querySelectorAll('[type="application/ld+json"]')).map(JSON.parse),
        image: first.head.querySelector('[property="og:image"]').content,
        feedErrors: texts(feed.querySelectorAll('parsererror')),
        titles: texts(feed.getElementsByTagName('g:title')),
      }
    },
    [html, xml],
  )

  expect(read).toMatchObject({ injected: 0, feedErrors: [] })
  expect(read.things).toMatchObject([
    { '@type': 'Product', name, offers: [{ price: '500.00', priceCurrency: 'MXN' }] },
    { '@type': 'BreadcrumbList' },
  ])
  expect(read.things[0]).not.toHaveProperty('aggregateRating')
  expect(read.titles).toContain(name.replace(/\p{Cc}/gu, ''))
  for (const url of [new URL(read.image).pathname, '/share.jpg'])
    expect((await request.get(url)).headers()['content-type']).toBe('image/jpeg')
})
