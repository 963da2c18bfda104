import { unique } from '../support/api'
import { expect, PHONE, signInBrowser, tap, test } from '../support/browser'
import { typeAsScanner } from '../support/camera'
import { createProduct } from '../support/catalog'
import { sell } from '../support/counter'

test.use({ viewport: PHONE, hasTouch: true })
test.beforeEach(({ context }) => signInBrowser(context))

test('a shelf is counted while a sale is made, and a scan starts the next sale', async ({
  page,
}) => {
  const sku = unique('CUP-')
  const { variantId, name } = await createProduct({
    variants: [{ price: 100_00, sku, stock: { count: 9 } }],
  })
  await page.goto('/admin/stockroom?tab=count')
  await page.getByRole('searchbox').fill(sku)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('searchbox')).toHaveValue('')
  for (const code of [sku, sku, sku]) await typeAsScanner(page, code)
  await expect(page.getByRole('spinbutton')).toHaveValue('4')
  await sell(variantId)
  await tap(page, 'Save the count')
  await expect(page.getByRole('row', { name: `${name.en} 8 3` })).toBeVisible()
  await typeAsScanner(page, sku)
  await expect(page.getByRole('spinbutton')).toHaveValue('1')

  await page.getByRole('link', { name: 'New sale' }).tap()
  await expect(page.getByRole('button', { name: 'Custom item' })).toBeVisible()
  await typeAsScanner(page, sku)
  await tap(page, /^Record sale · /)
  await expect(page.getByText(/^Sale #\d+ recorded/)).toBeVisible()
  await typeAsScanner(page, sku)
  await expect(page.getByRole('spinbutton')).toHaveValue('1')
})
