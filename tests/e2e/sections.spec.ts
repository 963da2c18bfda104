import { setTimeout as sleep } from 'node:timers/promises'
import { succeed, unique, visitor } from '../support/api'
import { createArticle, deleteArticles, inCms } from '../support/articles'
import { expect, expectLockedForRefill, signInBrowser, test } from '../support/browser'
import { asNew, asOwner } from '../support/people'

test.use({ locale: 'en-US', viewport: { width: 1600, height: 1000 } })

test.afterEach(async () => {
  const owner = await asOwner()
  const live = await succeed(owner.get('/globals/home?depth=0&fallback-locale=none'))
  await succeed(inCms(owner)('POST', '/globals/home', live))
  await deleteArticles()
})

test('an editor adds a section to the home page, sees it in the live preview and takes it back', async ({
  page,
  context,
}) => {
  const [editor, title] = [await asNew('editor'), unique('El taller ')]
  await signInBrowser(context, editor)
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

  const until = page.locator('#field-sections__3__until input')
  await until.click()
  await page.locator('.react-datepicker__day').last().click()
  await expect(until).toHaveValue(/ 23:59$/)
  await page.keyboard.press('Escape')

  await page.locator('#field-sections__3__hidden').check()
  await expect(page.locator('.section-label').last()).toHaveText(`Picture with text${title}Hidden`)
  await expect(preview.getByRole('heading', { name: title })).toBeHidden()

  await page.locator('#field-sections__3__hidden').uncheck()
  await expect(preview.getByRole('heading', { name: title })).toBeVisible()

  await page.reload()
  await expect(page.locator('form[data-form-ready=true]')).toBeVisible()
  await expect(preview.getByRole('heading', { name: title })).toBeVisible()
  await page.locator('#action-revert-to-published').click()
  await page.locator('#confirm-action').click()
  await expect(page.locator('.section-label')).toHaveCount(3)
  await expect(preview.getByRole('heading', { name: title })).toBeHidden()
})

test.describe('in Spanish', () => {
  test.use({ locale: 'es-MX' })

  test('an announcement’s typed last day is read day first and counts whole', async ({
    page,
    context,
  }) => {
    await signInBrowser(context, await asNew('editor'))
    await page.goto('/cms/globals/announcement?locale=es')
    await expect(page.locator('form[data-form-ready=true]')).toBeVisible()
    await page.locator('.array-field__add-row').click()
    const until = page.locator('#field-messages__0__until input')
    for (const [typed, read] of [
      ['06/01/2099', '06/01/2099 23:59'],
      ['07/01/2099 00:00', '07/01/2099 00:00'],
    ]) {
      await until.clear()
      await until.pressSequentially(typed)
      await page.locator('#field-messages__0__text').click()
      await expect.soft(until).toHaveValue(read)
    }
    await expect(page.locator('.section-label')).toContainText('Hasta el 7 ene 2099')
  })
})

test('a form that was left open saves nothing over a later change, unless its editor says so', async ({
  page,
  context,
}) => {
  const [editor, theirs] = [await asNew('editor'), unique('De otra persona ')]
  const { id } = await createArticle('pages', { title: unique('Taller ') })
  await signInBrowser(context, editor)
  for (const [form, path] of [
    ['/globals/home', '/globals/home'],
    [`/collections/pages/${id}`, `/pages/${id}`],
  ]) {
    const draft = `${path}?draft=true&depth=0&locale=es&fallback-locale=none`
    const titles = async () => (await succeed(editor.get(draft))).sections.map(({ title }) => title)
    const { sections: before = [] } = await succeed(editor.get(draft))
    await page.goto(`/cms${form}?locale=es`)
    await expect(page.locator('form[data-form-ready=true]')).toBeVisible()
    const sections = [...before, { blockType: 'hero', title: theirs }]
    await succeed((await asOwner()).send(path === form ? 'POST' : 'PATCH', draft, { sections }))

    await page.getByRole('button', { name: 'Add Section' }).click()
    await page.getByRole('button', { name: 'Reviews' }).click()
    await expect(page.getByText('Someone saved changes while you had this open')).toBeVisible()
    expect(await titles()).toContain(theirs)

    await page.getByRole('button', { name: 'Replace it with mine' }).click()
    await page.locator(`#field-sections__${before.length}__title`).fill('Lo mío')
    await expect.poll(async () => (await titles()).slice(before.length)).toEqual(['Lo mío'])
    await expect(page.locator('[data-unsaved=true], .shop-unsaved')).toHaveCount(0)
  }
})

test('a new section stays open when an older answer comes late, and closed once its editor closes it', async ({
  page,
  context,
}) => {
  const { id } = await createArticle('pages', { title: unique('Taller ') })
  await signInBrowser(context, await asNew('editor'))
  await page.goto(`/cms/collections/pages/${id}?locale=es`)
  await expect(page.locator('form[data-form-ready=true]')).toBeVisible()
  const title = page.locator('#field-sections__0__title')
  await succeed((await asOwner()).patch(`/pages/${id}?draft=true`, { summary: 'De otra persona' }))
  // Each save has the form read again. On a slow line, several are asked before the row first opens.
  let [reads, waiting] = [0, 0]
  await page.route(`**/cms/collections/pages/${id}*`, async (route) => {
    waiting++
    if (reads++ < 2) await sleep(2500)
    await route.continue()
    waiting--
  })

  await page.getByRole('button', { name: 'Add Section' }).click()
  await page.getByRole('button', { name: 'Reviews' }).click()
  await page.getByRole('button', { name: 'Replace it with mine' }).click()
  await expect.poll(() => reads > 1 && waiting === 0).toBe(true)
  await sleep(1000)
  await expect(title).toBeVisible()

  await page.locator('#sections-row-0 .collapsible__toggle').first().click()
  await expect(title).toBeHidden()
})

test('an outdated form can show the latest instead, and still offers what was typed', async ({
  page,
  context,
}) => {
  const [editor, theirs] = [await asNew('editor'), unique('De otra persona ')]
  const { id } = await createArticle('pages', { title: unique('Taller ') })
  const draft = `/pages/${id}?draft=true&locale=es`
  const title = page.locator('#field-title')
  await signInBrowser(context, editor)
  await page.goto(`/cms/collections/pages/${id}?locale=es`)
  await expect(page.locator('form[data-form-ready=true]')).toBeVisible()
  await succeed((await asOwner()).patch(draft, { title: theirs }))

  await title.fill('Lo mío')
  // On a phone, Payload's own word of the refusal would cover the notice's buttons.
  await page.locator('.toast-error').waitFor({ state: 'attached' })
  await expect(page.locator('.shop-unsaved')).toBeVisible()
  expect(await page.locator('.toast-error').isVisible()).toBe(false)
  await page.getByRole('button', { name: 'Show the latest' }).click()
  await expect(title).toHaveValue(theirs)
  expect((await succeed(editor.get(draft))).title).toBe(theirs)

  const recover = page.locator('.shop-unsaved').getByRole('button', { name: /^Recover/ })
  await expectLockedForRefill(title, () => recover.click())
  await expect.poll(async () => (await succeed(editor.get(draft))).title).toBe('Lo mío')
})

test('a section’s fields appear when a busy browser reports its old place and its new one together', async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    const outOfView = ({ target }) => ({ target, boundingClientRect: { top: 5000 } })
    window.IntersectionObserver = class extends IntersectionObserver {
      constructor(report, options) {
        super((entries) => report([...entries.map(outOfView), ...entries]), options)
      }
    }
  })
  await signInBrowser(context, await asNew('editor'))
  await page.goto('/cms/globals/home?locale=es')
  await expect(page.locator('form[data-form-ready=true]')).toBeVisible()
  await page.getByRole('button', { name: 'Add Section' }).click()
  await page.getByRole('button', { name: 'Picture with text' }).click()
  await expect(page.locator('#field-sections__3__until input')).toBeVisible()
})
