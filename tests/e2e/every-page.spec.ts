import { SHOP_PAGES } from '../../storefront/src/shop-pages'
import { expect, expectAccessible, test } from '../support/browser'
import { createProduct } from '../support/catalog'
import { buy } from '../support/orders'
import { putInCart } from '../support/shopping'

test.use({ viewport: { width: 360, height: 740 }, contextOptions: { reducedMotion: 'reduce' } })

for (const locale of ['es', 'en']) {
  test(`every shop page in ${locale} is accessible, and fits a small phone`, async ({ page }) => {
    test.slow()
    const longName = 'Rebozo'.repeat(10).padEnd(120, ' de telar')
    const product = await createProduct({ name: { es: longName, en: longName } })
    const { token } = await buy(product.variantId)
    const examples = { ':id': product.id, ':token': token, ':slug': 'shipping-returns' }
    await putInCart(page, product, locale)

    for (const route of [...Object.keys(SHOP_PAGES), '/search?q=rebozo', '/nowhere']) {
      await test.step(route, async () => {
        await page.goto(`/${locale}${route.replace(/:\w+/, (name) => examples[name])}`)
        await page.waitForLoadState('networkidle')
        await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${locale}`))
        await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
        await expectAccessible(page)
      })
    }
  })
}
