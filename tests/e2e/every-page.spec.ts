import { SHOP_PAGES } from '../../storefront/src/shop/routes/shop-pages'
import { createArticle, deleteArticles, productCard, richText } from '../support/articles'
import { expect, expectAccessible, scriptsHaveRun, test } from '../support/browser'
import { createProduct } from '../support/catalog'
import { buy, createLink } from '../support/orders'
import { putInCart } from '../support/shopping'

test.use({ viewport: { width: 360, height: 740 }, contextOptions: { reducedMotion: 'reduce' } })

test.afterEach(deleteArticles)

for (const locale of ['es', 'en']) {
  test(`every shop page in ${locale} is accessible, and fits a small phone`, async ({ page }) => {
    test.slow()
    const longName = 'Rebozo'.repeat(10).padEnd(120, ' de telar')
    const product = await createProduct({ name: { es: longName, en: longName } })
    const { token } = await buy(product.variantId)
    const link = await createLink(product.variantId)
    const body = richText(productCard(product.documentId))
    const post = await createArticle('posts', { title: longName, body, _status: 'published' })
    const examples = {
      '/products/:id': `/products/${product.id}`,
      '/collections/:slug': '/collections/dia-de-las-madres',
      '/orders/:token': `/orders/${token}`,
      '/orders/:token/pay': `/orders/${link.token}/pay`,
      '/emails/:action/:token': '/emails/confirm/any',
      '/pages/:slug': '/pages/shipping-returns',
      '/blog/:slug': `/blog/${post.slug}`,
      '/preview/:kind/:id': `/preview/posts/${post.id}`,
    }
    await putInCart(page, product, locale)

    for (const route of [...Object.keys(SHOP_PAGES), '/search?q=rebozo', '/nowhere']) {
      await test.step(route, async () => {
        const path = examples[route] ?? route
        expect(path, 'a route with a parameter needs an example').not.toContain(':')
        await page.goto(`/${locale}${path}`)
        // What only the scripts draw is audited too.
        await scriptsHaveRun(page)
        await page.waitForLoadState('networkidle')
        await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${locale}`))
        await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
        await expectAccessible(page)
      })
    }
  })
}
