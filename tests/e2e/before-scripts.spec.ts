import { succeed, unique } from '../support/api'
import { expect, holdScripts, PHONE, test } from '../support/browser'
import { createPhoto, createProduct, optionIds } from '../support/catalog'
import { asOwner } from '../support/people'
import { putInCart } from '../support/shopping'

const NAME = `${unique('Shirt ')} <img src=x> "$&" __total__`

test.use({ viewport: PHONE })

async function createShirt() {
  const size = await optionIds('size')
  return createProduct({
    name: { es: unique('Camisa '), en: NAME },
    images: [{ image: (await createPhoto()).id }],
    options: [size.id],
    variants: ['s', 'm'].map((key) => ({
      price: 50_000,
      optionValues: [size.values[key]],
      stock: { count: 9 },
    })),
  })
}

/** Opens a page whose scripts arrive only when the returned function is called. */
async function openSlowly(page, path) {
  const release = await holdScripts(page)
  await page.goto(path, { waitUntil: 'domcontentloaded' })
  return release
}

/** Returns what adds up the layout's shifts from now on. A font's arrival is not among them. */
async function watchShifts(page) {
  const since = await page.evaluate(async () => {
    await document.fonts.load('1em "DM Sans"')
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)))
    return performance.now()
  })
  return () =>
    page.evaluate((since) => {
      const observer = new PerformanceObserver(() => undefined)
      observer.observe({ type: 'layout-shift', buffered: true })
      const shifts = observer.takeRecords().filter(({ startTime }) => startTime > since)
      return shifts.reduce((sum, { value }) => sum + value, 0)
    }, since)
}

test('a size, a quantity and Add to cart are kept, and done once before the next link', async ({
  page,
}) => {
  const shirt = await createShirt()
  const release = await openSlowly(page, `/en/products/${shirt.id}`)
  const add = page.getByRole('button', { name: 'Add to cart' })
  await page.getByRole('radio', { name: 'S', exact: true }).check()
  await add.click()
  await page.getByRole('radio', { name: 'M', exact: true }).check()
  await page.getByRole('button', { name: 'One more' }).dblclick()
  await add.dblclick()
  await expect(add).toHaveAttribute('aria-busy', 'true')
  // The page has scrolled under it.
  await expect(page.getByRole('banner')).toHaveCSS('background-color', /^rgb\(/)
  await page.getByRole('link', { name: /^Cart/ }).click()

  release()

  await expect(page).toHaveURL('/en/cart')
  await expect(page.getByRole('spinbutton', { name: '(S)' })).toHaveValue('1')
  await expect(page.getByRole('spinbutton', { name: '(M)' })).toHaveValue('3')
})

test('a heart on a card that hydrates later is kept too', async ({ page }) => {
  const shirt = await createShirt()
  const release = await openSlowly(page, `/en/search?q=${NAME.split(' <')[0]}`)
  const heart = page.getByRole('article').getByRole('button', { pressed: false }).first()
  await heart.click()

  release()

  await expect(page.getByRole('article').getByRole('button', { pressed: true })).toHaveCount(1)
  await page.goto('/en/wishlist')
  await expect(page.getByRole('link', { name: shirt.name.en }).first()).toBeVisible()
})

test('the menu opens and leads on at once, and the sort and the filters are kept', async ({
  page,
}) => {
  const release = await openSlowly(page, '/en/about')
  await page.getByRole('button', { name: 'Menu' }).click()
  await page.getByRole('dialog').getByRole('link', { name: 'Products' }).click()
  await page.getByRole('combobox', { name: 'Sort by' }).selectOption('price-low')
  await page.getByRole('button', { name: 'Bags' }).click()
  await page.getByRole('button', { name: 'Search' }).click()
  await page.getByRole('button', { name: /^Filters/ }).click()

  release()

  await expect(page).toHaveURL('/en/products?category=bags&sort=price-low')
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Filters')
})

test('a message is kept as typed and sent once, and never enters the address', async ({ page }) => {
  const release = await openSlowly(page, '/en/contact')
  const email = `${unique()}@example.com`
  const typed = { Name: 'Ana', Email: email, Message: 'Is there an M?', Subject: 'Sizes' }
  for (const [label, text] of Object.entries(typed))
    await page.getByRole('main').getByLabel(label).fill(text)
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Send Message' }).click()

  release()

  await expect(page.getByText('Message sent')).toBeVisible()
  await expect(page).toHaveURL('/en/contact')
  const stored = (await asOwner()).get(`/messages?where[email][equals]=${email}`)
  expect((await succeed(stored)).docs).toMatchObject([{ message: typed.Message }])
})

test('the cart shows what was added before its scripts, then the shop’s price in the same place', async ({
  page,
}) => {
  const shirt = await createShirt()
  await page.goto(`/en/products/${shirt.id}?size=m`)
  await page.getByRole('button', { name: 'Add to cart' }).click()
  await expect(page.getByRole('link', { name: 'Cart, 1 item' })).toBeVisible()
  const variants = shirt.variants.map(({ id }) => ({ id, price: 55_000 }))
  await succeed((await asOwner()).patch(`/staff/products/${shirt.id}`, { variants }))

  const release = await openSlowly(page, '/en/cart')
  const row = page.getByRole('main').getByRole('listitem')
  const summary = page.getByRole('region', { name: 'Summary' })
  await expect(row.getByRole('link', { name: NAME })).toHaveAttribute('href', /^\/en\/.*size=m$/)
  await expect(row.locator('img')).not.toHaveJSProperty('naturalWidth', 0)
  await expect(summary).toContainText(/Checking prices.*MX\$1,000.01 away.*MX\$500.00/)
  await row.getByRole('button', { name: 'One more' }).click()
  const layoutShift = await watchShifts(page)

  release()

  await expect(row).toContainText('The price changed from MX$500.00 to MX$550.00.')
  await expect(summary).toContainText('Subtotal MX$1,100.00')
  await expect(summary).not.toContainText('Checking prices')
  await expect(row.getByRole('button', { name: 'One more' })).toBeFocused()
  expect(await layoutShift()).toBeLessThan(0.02)
})

test('a cart that holds no pictures or sizes, as the release stored it, opens whole', async ({
  page,
}) => {
  const release = await holdScripts(page)
  await putInCart(page, await createShirt())
  await expect(page.getByRole('main').getByRole('listitem')).toContainText(NAME)
  await expect(page.getByRole('main').locator('img')).toBeVisible()
  const layoutShift = await watchShifts(page)
  // A press that begins before the scripts, and ends after them.
  await page.getByRole('button', { name: 'One more' }).hover()
  await page.mouse.down()

  release()

  await expect(page.getByText('Checking prices')).toBeHidden()
  await page.mouse.up()
  await expect(page.getByRole('spinbutton', { name: '(S)' })).toHaveValue('2')
  await expect(page.getByRole('main').locator('img')).toBeVisible()
  expect(await layoutShift()).toBeLessThan(0.02)
})

test('a link does not lead away from a refusal, nor from a sort', async ({ page }) => {
  const shirt = await createShirt()
  const releaseProduct = await openSlowly(page, `/en/products/${shirt.id}`)
  await page.getByRole('button', { name: 'Add to cart' }).click()
  await page.getByRole('button', { name: 'Menu' }).click()
  const products = page.getByRole('dialog').getByRole('link', { name: 'Products' })
  await products.click()
  await expect(products).toHaveAttribute('aria-busy', 'true')
  releaseProduct()
  await expect(products).toBeHidden()
  await expect(page.getByRole('alert')).toContainText('Choose a size')
  await expect(page).toHaveURL(`/en/products/${shirt.id}`)

  const releaseList = await openSlowly(page, '/en/products')
  await page.getByRole('combobox', { name: 'Sort by' }).selectOption('price-low')
  await page.getByRole('link', { name: 'Page 2' }).click()
  releaseList()
  await expect(page).toHaveURL(/(?=.*sort=price-low)(?=.*page=2)/)
})

test('a checkout whose scripts do not come says so, and offers to load again', async ({ page }) => {
  await page.clock.install()
  const release = await openSlowly(page, '/en/checkout')

  await page.clock.fastForward(10_000)
  const reloading = page.waitForEvent('domcontentloaded')
  await page.getByRole('button', { name: 'Refresh Page' }).click()
  await reloading
  release()

  await expect(page.getByText('Your cart is empty')).toBeVisible()
})
