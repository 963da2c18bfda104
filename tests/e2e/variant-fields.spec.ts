import { succeed } from '../support/api'
import { expect, expectAccessible, PHONE, signInBrowser, test } from '../support/browser'
import { createProduct, optionIds } from '../support/catalog'
import { asNew, asOwner } from '../support/people'

test.use({ viewport: PHONE })

test('an owner fills in More on a phone, and an editor rewords the product without seeing its cost', async ({
  page,
  context,
}) => {
  const size = await optionIds('size')
  const product = await createProduct({
    options: [size.id],
    variants: ['s', 'm'].map((key) => ({ price: 50_000, optionValues: [size.values[key]] })),
  })
  const stored = async () => succeed((await asOwner()).get(`/staff/products/${product.id}`))
  await signInBrowser(context)
  await page.goto(`/admin/products?q=${product.name.en}`)
  await page.getByRole('button', { name: `Edit ${product.name.en}` }).click()

  const more = page.getByRole('dialog').getByRole('button', { name: 'More', exact: true })
  const weight = page.getByLabel('Weight (g)').first()
  const save = page.getByRole('button', { name: 'Update Product' })
  await more.click()
  await expect.poll(async () => (await more.boundingBox()).width).toBeGreaterThanOrEqual(44)
  await weight.fill('0.25')
  await page.getByLabel('Cost (MXN)').first().fill('7,391.46')
  await page.getByRole('button', { name: 'Use the first cost for all' }).click()
  await page.getByLabel('Barcode').first().fill('0012345678905')
  await page.keyboard.press('Enter')
  await more.click()
  await save.click()
  await expect(weight).toBeFocused()
  await expect(weight).toHaveAccessibleDescription(/weight in whole grams/)
  await expectAccessible(page)

  await weight.fill('250')
  await page.getByRole('button', { name: 'Use the first weight for all' }).click()
  await save.click()
  await expect(page.getByText('Product updated')).toBeVisible()
  const variants = ['0012345678905', null].map((barcode) => ({
    weight: 250,
    cost: 739_146,
    barcode,
  }))
  expect(await stored()).toMatchObject({ variants })

  const editor = await asNew('editor')
  await signInBrowser(context, editor)
  const form = `/cms/collections/products/${product.documentId}`
  const versions = await succeed(
    editor.get(`/products/versions?where[parent][equals]=${product.documentId}`),
  )
  for (const path of [
    `/cms/collections/products?groupBy=variants&search=${product.name.es}`,
    `${form}/versions`,
    `${form}/versions/${versions.docs[0].id}`,
    `${form}?locale=en`,
  ]) {
    expect(await (await page.goto(path)).text(), path).not.toMatch(/739146|7,?391\.46/)
  }
  await expect(page.locator('form[data-form-ready=true]')).toBeVisible()
  await page.locator('#field-name').fill('Reworded')
  await page.locator('#action-save').click()
  await expect.poll(stored).toMatchObject({ name: { en: 'Reworded' }, variants })
})
