import { createArticle, deleteArticles } from '../support/articles'
import { expect, signInBrowser, testWithErrors as test } from '../support/browser'
import { createProduct } from '../support/catalog'

test.use({ locale: 'en-US' })
test.afterAll(deleteArticles)

const FORMS = {
  'a product': async () => `products/${(await createProduct()).documentId}`,
  'a page': async () => `pages/${(await createArticle('pages')).id}`,
}

for (const [name, pathOf] of Object.entries(FORMS))
  test(`the button that saves ${name} works again after saves that hung and failed`, async ({
    page,
  }) => {
    const saves = []
    await page.route('**/api/**', (route) => {
      const request = route.request()
      if (!/^multipart/.test(request.headers()['content-type'])) return route.fallback()
      return /autosave/.test(request.url()) ? route.abort() : saves.push(route)
    })
    await signInBrowser(page.context())
    await page.goto(`/cms/collections/${await pathOf()}`)
    await expect(page.locator('form[data-form-ready=true]')).toBeVisible()
    await page.locator('#field-name, #field-title').fill('Typed')

    for (const tries of [1, 2, 3]) {
      await page.locator('#action-save').click()
      await expect.poll(() => saves.length).toBe(tries)
      // A dialog that opens and closes meanwhile draws the button again.
      await page.locator('.step-nav__home').click()
      await page.getByRole('button', { name: 'Stay on this page' }).click()
      await saves.at(-1).abort()
    }
  })
