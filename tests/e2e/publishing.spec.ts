import { unique } from '../support/api'
import { expect, signInBrowser, test } from '../support/browser'
import { photo } from '../support/catalog'
import { asNew, asOwner } from '../support/people'

test.use({ locale: 'en-US', viewport: { width: 1600, height: 1000 } })

test('an editor drafts, previews, schedules and publishes a post with a picture', async ({
  page,
  context,
  request: visitor,
}) => {
  const mark = unique('p')
  const [title, path] = [`Otoño en el taller ${mark}`, `/es/blog/otono-en-el-taller-${mark}`]
  await signInBrowser(context, await asNew('editor'))

  await page.goto('/cms/collections/posts/create')
  await page.waitForURL(/posts\/[0-9a-f]{24}/)
  const id = /[0-9a-f]{24}/.exec(page.url())[0]
  await expect(page.locator('form[data-form-ready=true]')).toBeVisible()
  await page.locator('#live-preview-toggler').click()
  const preview = page.frameLocator('#live-preview-iframe')
  await expect(preview.getByRole('heading', { level: 1 })).toHaveText('Sin título')

  await page.locator('#field-title').fill(title)
  await page.locator('[data-lexical-editor]').click()
  await page.keyboard.insertText('Llegaron los rebozos.')
  await expect(preview.getByRole('heading', { level: 1 })).toHaveText(title)
  await expect(preview.getByText('Llegaron los rebozos.')).toBeVisible()

  await page.locator('#field-image').getByRole('button', { name: 'Create New' }).click()
  const drawer = page.locator('.doc-drawer')
  const buffer = await photo(400, 500).toBuffer()
  await drawer
    .locator('input[type=file]')
    .setInputFiles({ name: 'taller.jpg', mimeType: 'image/jpeg', buffer })
  await drawer.locator('#field-alt').fill('El taller')
  await drawer.getByRole('button', { name: 'Save', exact: true }).click()
  await expect(preview.getByRole('img', { name: 'El taller' })).toBeVisible()

  await page.reload()
  await expect(page.locator('form[data-form-ready=true]')).toBeVisible()
  await page.locator('#action-save-popup button').first().click()
  await page.locator('#schedule-publish').click()
  const schedule = page.locator('.schedule-publish')
  await expect(schedule.getByRole('radio', { name: 'Publish', exact: true })).toBeChecked()
  await schedule.locator('.date-time-picker input').fill('1 Jan 2099, 09:00')
  await schedule.getByRole('heading').first().click()
  await schedule.getByRole('button', { name: 'Save', exact: true }).click()
  await schedule.getByRole('row', { name: /2099/ }).getByRole('button').click()
  await expect(schedule.getByText('No upcoming events scheduled')).toBeVisible()
  await schedule.locator('.drawer-close-button').click()
  expect(await (await visitor.get('/es/blog')).text()).not.toContain(title)

  await page.getByRole('button', { name: 'Publish changes' }).click()
  await expect.poll(async () => (await visitor.get(path)).status()).toBe(200)

  await page.goto('/es/about')
  await page.getByRole('contentinfo').getByRole('link', { name: 'Blog' }).click()
  await page.getByRole('link', { name: title }).click()
  await expect(page).toHaveURL(path)
  await expect(page.getByText('Llegaron los rebozos.')).toBeVisible()
  await expect(page.getByRole('img', { name: 'El taller' })).not.toHaveJSProperty('naturalWidth', 0)
  await (await asOwner()).delete(`/posts/${id}`)
})
