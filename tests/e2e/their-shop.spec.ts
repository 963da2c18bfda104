import { succeed, unique, visitor } from '../support/api'
import { keepGlobal, logoFile, resetBrand } from '../support/brand'
import { expect, PHONE, scriptsHaveRun, signInBrowser, test } from '../support/browser'
import { createProduct } from '../support/catalog'
import { asOwner } from '../support/people'
import { expectUsable, putInCart } from '../support/shopping'

test.use({ locale: 'en-US', viewport: PHONE })

const DESKTOP = { width: 1440, height: 900 }
const OBSIDIAN = 'rgb(22, 21, 20)'

const undo = []
test.afterEach(async () => {
  for (const step of undo.splice(0)) await step()
})

async function chooseBrand(page) {
  undo.push(resetBrand)
  await page.goto('/admin/brand')
  const preview = page.frameLocator('iframe')
  await expect(preview.getByRole('heading', { level: 1 })).toBeVisible()

  const logo = { name: 'logo.png', mimeType: 'image/png', buffer: await logoFile() }
  await page.getByLabel('Upload a logo').setInputFiles(logo)
  await expect(page.getByRole('button', { name: 'Remove the logo' })).toBeVisible()
  const warning = page.getByText('Your logo is hard to see')
  await expect(warning).toBeVisible()
  for (const name of ['Obsidian', 'Modern', 'Sharp', 'Square'])
    await page.getByRole('radio', { name }).check()
  await expect(warning).toBeHidden()

  await expect(preview.locator('html')).toHaveCSS('background-color', OBSIDIAN)
  await expect(preview.getByRole('heading', { level: 1 })).toHaveCSS('font-family', /^Outfit/)
  const markOf = (link) => getComputedStyle(link, '::after').backgroundImage
  expect(await preview.locator('[data-shop-mark]').evaluate(markOf)).toContain('/logo-')
  expect((await succeed(visitor.get('/shop/site'))).brand.fonts).toBe('classic')

  await page.getByRole('button', { name: 'Save Changes' }).click()
  await expect(page.locator('html')).toHaveCSS('background-color', OBSIDIAN)
  await page.getByRole('button', { name: 'Pick the colour: Accent' }).click()
  await expectUsable(page)
}

/** Gives the products that it tagged. */
async function collectByTag(page, name) {
  const [owner, tag] = [await asOwner(), unique('mamá-')]
  const { items } = await succeed(owner.get('/staff/products?q=bolsa'))
  const ids = items.map(({ id }) => id)
  undo.push(() => succeed(owner.patch('/staff/products', { ids, removeTags: [tag] })))
  await page.goto('/admin/products?q=bolsa&limit=2')
  await page.getByRole('checkbox').first().check()
  await page.getByRole('button', { name: `Select all ${ids.length}` }).click()
  await page.getByRole('button', { name: 'Change', exact: true }).click()
  await page.getByLabel('What to do').selectOption('Add tags')
  await page.getByLabel('Tags').fill(tag)
  await page.getByRole('button', { name: 'Apply' }).click()
  await expect(page.getByText(`${ids.length} products updated`)).toBeVisible()

  await page.getByRole('link', { name: 'Collections' }).click()
  await page.getByRole('button', { name: 'Add collection' }).click()
  await page.getByLabel('Name in English').fill(name)
  await page.getByRole('textbox', { name: /^Tags/ }).fill(tag)
  await page.getByRole('button', { name: 'Save collection' }).click()
  await expect(page.getByRole('heading', { name })).toBeVisible()
  const [{ id }] = (await succeed(owner.get('/staff/collections'))).items
  undo.push(() => succeed(owner.delete(`/product-collections/${id}`)))
  return items
}

async function openGlobal(page, slug) {
  undo.push(await keepGlobal(slug))
  await page.goto(`/cms/globals/${slug}?locale=en`)
  await expect(page.locator('form[data-form-ready=true]')).toBeVisible()
}

async function saveGlobal(page) {
  await page.locator('#action-save').click()
  await expect(page.locator('.toast-success')).toBeVisible()
}

async function addToMenu(page, collection) {
  await openGlobal(page, 'menus')
  await expect(page.locator('#header-row-0 .array-field__row-header')).toHaveText('1 · Home')
  const products = page.locator('#header-row-1')
  await products.getByRole('button', { name: 'Toggle block' }).click()
  await products.getByRole('button', { name: 'Add Link' }).click()
  const link = page.locator('#header-1-submenu-row-0')
  await expect(link.getByRole('button', { name: 'Toggle block' })).toBeVisible()
  for (const [field, option] of [
    ['type', 'A collection…'],
    ['productCollection', collection],
  ]) {
    await link.locator(`#field-header__1__submenu__0__link__${field} .rs__control`).click()
    await page.getByRole('option', { name: option, exact: true }).click()
  }
  await expect(link.locator('.array-field__row-header')).toContainText(collection)
  await saveGlobal(page)
}

async function moveProductsToTheTop(page) {
  await openGlobal(page, 'home')
  await page.locator('#sections-row-1 .array-actions__button').first().click()
  await page.getByRole('button', { name: 'Move Up' }).click()
  await expect(page.locator('.section-label').first()).toHaveText('Featured products')
  await saveGlobal(page)
}

test('an owner turns the demo into a dark, sans-serif shop of her own', async ({
  page,
  context,
}) => {
  test.slow()
  const collection = unique('For Mum ')
  await signInBrowser(context)
  await chooseBrand(page)
  const tagged = await collectByTag(page, collection)
  await page.setViewportSize(DESKTOP)
  await addToMenu(page, collection)
  await moveProductsToTheTop(page)

  await context.clearCookies()
  const fonts = new Set()
  page.on('request', (request) => {
    if (request.resourceType() === 'font') fonts.add(/assets\/(\w+)/.exec(request.url())[1])
  })
  await page.goto('/en')
  await scriptsHaveRun(page)
  const header = page.getByRole('banner')
  await expect(page.locator('html')).toHaveCSS('background-color', OBSIDIAN)
  await expect(header.getByRole('img')).toHaveJSProperty('naturalWidth', 360)
  await expect(page.getByRole('main').getByRole('heading', { level: 2 }).first()).toHaveText(
    'Featured Products',
  )
  await header.getByRole('button', { name: 'Products' }).click()
  await expectUsable(page)

  await page.setViewportSize(PHONE)
  await header.getByRole('button', { name: 'Menu' }).click()
  await header.locator('summary').click()
  await expectUsable(page)
  await page.getByRole('dialog').getByRole('link', { name: collection }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(collection)
  const cards = page.getByRole('main').getByRole('article')
  await expect(cards).toHaveCount(tagged.filter(({ visible }) => visible).length)
  const { width, height } = await cards.first().locator('img').first().boundingBox()
  expect(height).toBeCloseTo(width, 0)
  await expectUsable(page)

  await cards.first().getByRole('link').first().click()
  await expect(page.getByRole('button', { name: 'Add to cart', exact: true })).toBeVisible()
  await expectUsable(page)
  await putInCart(page, await createProduct())
  await expectUsable(page)
  await page.goto('/en/checkout')
  await expect(page.getByRole('button', { name: /Place order|Continue to payment/ })).toBeVisible()
  await expectUsable(page)
  expect([...fonts].sort()).toEqual(['figtree', 'outfit'])
})
