import { succeed, unique } from '../support/api'
import { expect, signInBrowser, test } from '../support/browser'
import { createProduct } from '../support/catalog'
import { asNew, asOwner } from '../support/people'

test.use({ locale: 'en-US' })

test('an editor changes the hero and the “Add to cart” wording, and sees both in the shop', async ({
  page,
  context,
}) => {
  const [editor, product] = [await asNew('editor'), await createProduct()]
  const { title } = (await succeed(editor.get('/globals/home?locale=en'))).hero
  const headline = unique('A new season ')
  await signInBrowser(context, editor)
  try {
    await page.goto('/cms/globals/home?locale=en')
    await expect(page.locator('form[data-form-ready=true]')).toBeVisible()
    await page
      .locator('#sections-row-0')
      .getByRole('button', { name: 'Toggle block' })
      .first()
      .click()
    await page.locator('#field-sections__0__title').fill(headline)
    await page.getByRole('button', { name: 'Publish changes' }).click()
    await expect(page.getByText('Updated successfully')).toBeVisible()

    await page.goto('/cms')
    await page.getByRole('link', { name: /Shop wording The buttons/ }).click()
    await page.getByLabel('Find a message by what it says').fill('add to cart')
    const row = page.getByRole('form', { name: 'product.addToCart', exact: true })
    const english = row.getByLabel('English')
    await english.fill('Add {name} to bag')
    await row.getByRole('button', { name: 'Save' }).click()
    await expect(row.getByRole('alert')).toContainText('This message has no {name}')
    await page.goBack()
    await page.getByRole('link', { name: /Shop wording The buttons/ }).click()
    await page.getByLabel('Find a message by what it says').fill('add to cart')
    await expect(english).toHaveValue('Add {name} to bag')
    await english.fill('Add to bag')
    await english.press('Enter')
    await expect(row.getByText('Changed')).toBeVisible()

    const shop = await context.newPage()
    await shop.goto('/en')
    await expect(shop.getByRole('heading', { level: 1 })).toHaveText(headline)
    await shop.goto(`/en/products/${product.id}`)
    await expect(shop.getByRole('button', { name: 'Add to bag' }).first()).toBeVisible()

    await row.getByRole('button', { name: 'Reset to built-in' }).click()
    await expect(english).toHaveValue('Add to cart')
    await shop.reload()
    await expect(shop.getByRole('button', { name: 'Add to cart' }).first()).toBeVisible()
  } finally {
    await succeed(editor.post('/globals/home?locale=en', { hero: { title } }))
    await succeed(editor.patch('/staff/wording/product.addToCart', { texts: { en: null } }))
  }
})

test('a translator’s form locks the price, and stores no fallback for a name left alone', async ({
  page,
  context,
}) => {
  const product = await createProduct({ name: { es: unique('Solo español ') } })
  await signInBrowser(context, await asNew('translator'))

  await page.goto(`/cms/collections/products?locale=en&where[id][equals]=${product.documentId}`)
  await expect(page.getByRole('row').last()).toContainText('$500.00')
  await page.getByRole('link', { name: product.name.es }).click()
  await expect(page.locator('form[data-form-ready=true]')).toBeVisible()
  await expect(page.locator('#field-variants__0__price')).toBeDisabled()
  await page.locator('[contenteditable=true]').pressSequentially('Soft')
  await page.getByRole('button', { name: 'Save', exact: true }).click()
  await expect(page.getByText('Updated successfully')).toBeVisible()

  const { name } = await succeed((await asOwner()).get(`/staff/products/${product.id}`))
  expect([name.es, name.en || null]).toEqual([product.name.es, null])
})
