import { unique } from '../support/api'
import {
  expect,
  expectAccessible,
  holdScripts,
  scriptsHaveRun,
  test,
  testWithErrors,
} from '../support/browser'
import { createPhoto, createProduct, optionIds } from '../support/catalog'

const MARKUP = '</script><img src=x onerror=alert(1)>'

let shirt

test.use({ locale: 'en-US', viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' })

test.beforeAll(async () => {
  const size = await optionIds('size')
  const variant = (key, count) => ({
    price: 89_000,
    optionValues: [size.values[key]],
    stock: { count },
  })
  shirt = await createProduct({
    name: { es: unique('Camisa '), en: `${unique('Shirt ')} ${MARKUP} ${'long'.repeat(17)}` },
    images: [{ image: (await createPhoto()).id }, { image: (await createPhoto()).id }],
    options: [size.id],
    variants: [variant('s', 0), variant('m', 2)],
  })
})

test('the pages are accessible and fit a small phone', async ({ page }) => {
  for (const path of ['/es', '/en/products', '/es/products?size=m', `/en/products/${shirt.id}`]) {
    await page.goto(path)
    await expectAccessible(page)
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360)
  }
})

test('the first response holds the content, as text, with the right status', async ({
  request,
}) => {
  const html = await (await request.get(`/en/products/${shirt.id}`)).text()
  expect(html).toMatch(/<h1[^>]*>Shirt \w+ &lt;\/script&gt;/)
  expect(html).not.toContain(MARKUP)

  for (const path of ['/nowhere', '/es/products/99999999', '/products/shirt', '/fr/products']) {
    expect((await request.get(path)).status(), path).toBe(404)
  }
})

test('the language follows the browser, then the choice, unless the address has one', async ({
  page,
}) => {
  const heading = page.getByRole('heading', { level: 1 })
  await page.goto('/products')
  await expect(heading).toHaveText('All Products')

  await page.getByRole('button', { name: 'Language' }).click()
  await page.getByRole('button', { name: 'Español' }).click()
  await expect(heading).toHaveText('Todos los productos')
  await page.reload()
  await expect(page.locator('html')).toHaveAttribute('lang', 'es')

  await page.goto('/en/products?featured=true')
  await page.getByRole('button', { name: 'Language' }).click()
  await page.getByRole('button', { name: 'Español' }).click()
  await expect(page).toHaveURL('/es/products?featured=true')
  await expect(heading).toHaveText('Todos los productos')
})

test('a language chosen in another tab changes the whole of the next page', async ({
  page,
  context,
  baseURL,
}) => {
  await page.goto('/')
  await scriptsHaveRun(page)
  await context.addCookies([{ name: 'locale', value: 'es', url: baseURL }])
  await page.getByRole('link', { name: 'Shop Collection' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Todos los productos')
})

test('Back returns to the same filters, page and place', async ({ page }) => {
  await page.goto('/products')
  await page.getByRole('button', { name: 'Filters' }).click()
  await page.getByRole('dialog').getByLabel('In Stock Only').check()
  await page.getByRole('button', { name: /^Show \d+ products/ }).click()
  await page.getByLabel('Sort by').selectOption('price-high')
  await expect(page).toHaveURL('/products?inStock=true&sort=price-high')
  await page.getByRole('link', { name: 'Next page' }).click()
  await expect(page.getByText(/^Showing 25–/)).toBeVisible()

  const link = page.getByRole('article').nth(9).getByRole('link')
  const name = await link.innerText()
  await link.click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name)
  await page.goBack()

  await expect(page).toHaveURL('/products?inStock=true&sort=price-high&page=2')
  await expect(link).toHaveText(name)
  await expect(link).toBeInViewport()
})

test('a shopper looks closely and picks a size that survives a reload', async ({ page }) => {
  await page.goto(`/products/${shirt.id}`)
  await page.getByRole('button', { name: 'Show photo 2' }).click()
  const secondPhoto = page.getByRole('button', { name: 'Enlarge photo 2' })
  await expect(secondPhoto).toBeInViewport({ ratio: 0.9 })
  await secondPhoto.click()
  await expect(page.getByRole('dialog')).toContainText('2 / 2')
  await page.keyboard.press('Escape')
  await expect(secondPhoto).toBeFocused()

  await page.getByRole('radio', { name: 'S, sold out' }).press('ArrowRight')
  await expect(page).toHaveURL(/\?size=m$/)
  await page.getByRole('button', { name: 'Add to cart' }).press('Enter')
  await expect(page.getByRole('link', { name: 'Cart, 1 item' })).toBeVisible()
  await page.reload()

  await expect(page.getByText('Only 2 left')).toBeVisible()
  await expect(page.getByRole('link', { name: 'Cart, 1 item' })).toBeVisible()
})

/** Opens a page as on a slow line, and scrolls to an element before the scripts arrive. */
async function swipeBeforeScripts(page, path, target) {
  const release = await holdScripts(page)
  await page.goto(path, { waitUntil: 'domcontentloaded' })
  await target.scrollIntoViewIfNeeded()
  await expect(target).toBeInViewport({ ratio: 0.9 })
  release()
  await scriptsHaveRun(page)
}

for (const [path, role] of [
  ['/en/products', 'button'],
  ['/en/collections', 'tab'],
]) {
  test(`the categories of ${path} stay where an early swipe left them`, async ({ page }) => {
    const bags = page.getByRole(role, { name: 'Bags' })
    await swipeBeforeScripts(page, path, bags)
    await expect(bags).toBeInViewport()

    await page.goto(`${path}?category=fountains`)
    await expect(page.getByRole(role, { name: 'Water Features', exact: true })).toBeInViewport()
  })
}

test('the gallery marks the photo that an early swipe reached', async ({ page }) => {
  const second = page.getByRole('button', { name: 'Enlarge photo 2' })
  await swipeBeforeScripts(page, `/en/products/${shirt.id}`, second)
  const thumbnail = page.getByRole('button', { name: 'Show photo 2' })
  await expect(thumbnail).toHaveAttribute('aria-current', 'true')
})

testWithErrors('a page comes back by itself after a long loss of connection', async ({ page }) => {
  await page.goto('/en/products')
  await page.route('**/*.data*', (route) => route.abort())
  await page.getByRole('button', { name: 'Bags' }).click()
  const heading = page.getByRole('heading', { level: 1 })
  await expect(heading).toHaveText('Unexpected Application Error')
  await page.waitForEvent('requestfailed')

  await page.unrouteAll()
  await expect(heading).toHaveText('Bags')
})
