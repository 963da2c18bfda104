import { succeed, unique, visitor } from '../support/api'
import { inCms } from '../support/articles'
import { expect, signInBrowser, test } from '../support/browser'
import { asNew } from '../support/people'

test.use({ locale: 'en-US', viewport: { width: 1600, height: 1000 } })

test('an editor adds a section to the home page, sees it in the live preview and takes it back', async ({
  page,
  context,
}) => {
  const [editor, title] = [await asNew('editor'), unique('El taller ')]
  await signInBrowser(context, editor)
  try {
    await page.goto('/cms/globals/home?locale=es')
    await expect(page.locator('form[data-form-ready=true]')).toBeVisible()
    await page.locator('#live-preview-toggler').click()
    const preview = page.frameLocator('#live-preview-iframe')
    await expect(preview.getByRole('heading', { name: 'Productos destacados' })).toBeVisible()

    await page.getByRole('button', { name: 'Add Section' }).click()
    await page.getByRole('button', { name: 'Picture with text' }).click()
    await page.locator('#field-sections__3__title').fill(title)
    await expect(preview.getByRole('heading', { level: 2, name: title })).toBeVisible()
    expect(JSON.stringify(await succeed(visitor.get('/shop/home')))).not.toContain(title)

    await page.locator('#field-sections__3__hidden').check()
    await expect(page.locator('.section-label').last()).toHaveText(
      `Picture with text${title}Hidden`,
    )
    await expect(preview.getByRole('heading', { name: title })).toBeHidden()

    await page.reload()
    await expect(page.locator('form[data-form-ready=true]')).toBeVisible()
    await page.locator('#action-revert-to-published').click()
    await page.locator('#confirm-action').click()
    await expect(page.locator('.section-label')).toHaveCount(3)
  } finally {
    const live = await succeed(editor.get('/globals/home?depth=0&fallback-locale=none'))
    await inCms(editor)('POST', '/globals/home', live)
  }
})
