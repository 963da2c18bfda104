import { unique } from '../support/api'
import { createArticle, deleteArticles, linkTo, richText } from '../support/articles'
import {
  expect,
  expectAccessible,
  PHONE,
  scriptsHaveRun,
  signInBrowser,
  test,
} from '../support/browser'
import { createProduct } from '../support/catalog'

test.afterAll(deleteArticles)
test.use({ viewport: PHONE })

test('an owner turns a 404 into a redirect, which a link inside the shop then follows', async ({
  page,
}) => {
  const product = await createProduct()
  const old = `/pages/${unique('rebajas-').replace(/\d/g, 'x')}`
  const body = richText(linkTo(`${old}?utm_source=blog`))
  const post = await createArticle('posts', { title: unique(), body, _status: 'published' })
  expect((await page.request.get(old)).status()).toBe(404)

  await signInBrowser(page.context())
  await page.goto('/admin/links?tab=missing')
  await expect(async () => {
    await page.reload()
    await page.getByRole('button', { name: `Redirect ${old}` }).click({ timeout: 3000 })
  }).toPass()
  await page.getByLabel('Leads to').fill(`/productos/${product.slug}/`)
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('button', { name: `Redirect ${old}` })).toBeHidden()

  await page.goto(`/es/blog/${post.slug}`)
  await scriptsHaveRun(page)
  await page.evaluate(() => (window.isSamePage = true))
  await page.getByRole('link', { name: 'aquí' }).click()
  await expect(page).toHaveURL(`/es/products/${product.slug}?utm_source=blog`)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(product.name.es)
  expect(await page.evaluate(() => window.isSamePage)).toBe(true)
})
