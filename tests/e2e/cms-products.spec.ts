import { succeed } from '../support/api'
import {
  expect,
  expectLockedForRefill,
  signInBrowser,
  test,
  testWithErrors,
} from '../support/browser'
import { createProduct, optionIds } from '../support/catalog'
import { asOwner } from '../support/people'

test.use({ locale: 'en-US' })

async function openForm(page, { documentId }) {
  await signInBrowser(page.context())
  await page.goto(`/cms/collections/products/${documentId}?locale=en`)
  await expect(page.locator('form[data-form-ready=true]')).toBeVisible()
}

test('a form saves only what was typed in it, and asks where someone else changed the same', async ({
  page,
}) => {
  const [owner, size] = [await asOwner(), await optionIds('size')]
  const variants = ['s', 'm'].map((key) => ({ price: 45_000, optionValues: [size.values[key]] }))
  const product = await createProduct({ options: [size.id], variants })
  const path = `/staff/products/${product.id}`
  const reprice = (price, more = {}) =>
    succeed(owner.patch(path, { variants: [{ id: product.variants[1].id, price }], ...more }))
  const stored = () => succeed(owner.get(path))
  const price = page.locator('#field-variants__0__price')
  const save = page.getByRole('button', { name: 'Save', exact: true })

  await openForm(page, product)
  await reprice(99_900, { visible: false })
  // Chromium reports some of these streamed answers as aborted, and they then never finish.
  const hasName = (request) => Boolean(request.postData()?.includes('Renamed'))
  const looked = new Promise((resolve) => {
    for (const end of ['requestfinished', 'requestfailed'])
      page.on(end, (request) => hasName(request) && resolve(request))
  })
  await page.locator('#field-name').fill('Renamed')
  expect((await (await looked).response()).status()).toBe(200)
  await expectLockedForRefill(price, () => save.click())
  await expect
    .poll(stored)
    .toMatchObject({ name: { en: 'Renamed' }, visible: false, variants: [{ price: 99_900 }] })
  await expect(price).toHaveValue('999.00')
  await expect(page.locator('#field-variants__1__price')).toHaveCount(0)

  await price.fill('500')
  await reprice(70_000)
  await save.click()
  await expect(page.getByRole('dialog')).toContainText('700.00')
  await page.getByRole('button', { name: 'Save mine' }).click()
  await expect.poll(stored).toMatchObject({ visible: false, variants: [{ price: 50_000 }] })
})

test('a duplicated row has no codes, and a variant without a price is asked about', async ({
  page,
}) => {
  await openForm(page, await createProduct({ variants: [{ price: 100, sku: 'A', barcode: '75' }] }))
  await page.locator('#variants-row-0 .array-actions__button').click()
  await page.locator('.popup__content .array-actions__duplicate').click()
  await expect(page.locator('#field-variants__1__price')).toHaveValue('1.00')
  for (const [name, code] of Object.entries({ sku: 'A', barcode: '75' })) {
    await expect(page.locator(`#field-variants__1__${name}`)).toHaveValue('')
    await expect(page.locator(`#field-variants__0__${name}`)).toHaveValue(code)
  }

  await page.locator('#field-variants__1__price').fill('0')
  await page.getByRole('button', { name: 'Save', exact: true }).click()
  await expect(page.getByRole('dialog')).toContainText('Save without a price?')
})

testWithErrors(
  'a save without signal says so, and works once it is back',
  async ({ page, context }) => {
    const product = await createProduct()
    const save = page.getByRole('button', { name: 'Save', exact: true })
    await openForm(page, product)
    await page.waitForLoadState('networkidle')
    await context.setOffline(true)
    await page.locator('#field-name').fill('Typed offline')
    await save.click()
    await expect(page.getByText('The shop is not answering')).toBeVisible()

    await context.setOffline(false)
    await save.click()
    await expect(page.getByText('Updated successfully')).toBeVisible()
  },
)
