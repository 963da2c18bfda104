import { unique } from '../support/api'
import { expect, test } from '../support/browser'
import { createProduct, optionIds } from '../support/catalog'

// A mismatch at hydration is an error in the browser, which fails any test.
test('a page that was cached without a link’s trackers comes alive under them', async ({
  page,
}) => {
  const size = await optionIds('size')
  const variants = ['s', 'm'].map((key) => ({
    price: 50_000,
    optionValues: [size.values[key]],
    stock: { count: 5 },
  }))
  const { id, name } = await createProduct({ options: [size.id], variants })
  const trackers = `fbclid=${unique()}&utm_source=ig`

  await page.goto(`/en/search?${trackers}&q=${name.en}`)
  await expect(page.getByRole('link', { name: name.en }).first()).toBeVisible()

  await page.goto(`/en/products/${id}?${trackers}&size=m`)
  await expect(page.getByRole('radio', { name: 'M', exact: true })).toBeChecked()
  expect(page.url()).toContain(trackers)
})
