import { succeed, visitor } from '../support/api'
import { expect, expectAccessible, PHONE, test } from '../support/browser'
import { createProduct, optionIds } from '../support/catalog'
import { act } from '../support/orders'
import { asOwner } from '../support/people'
import { buyAndPay } from '../support/reviews'

test.use({ viewport: PHONE })

test('the hero leads to the story, and the footer to the policies', async ({ page }) => {
  await page.goto('/en')
  await page.getByRole('link', { name: 'Learn More' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Our Story')
  await expect(page.getByRole('heading', { name: 'Co-Founder' })).toBeVisible()

  const service = page.getByRole('navigation', { name: 'Customer Service' })
  for (const name of ['FAQ', 'Terms & Conditions', 'Privacy Policy', 'Shipping & Returns']) {
    await service.getByRole('link', { name }).click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name)
  }
  await expect(page.getByRole('row', { name: /3-5 business days/ })).toContainText('$')

  expect((await page.goto('/pages/no-such-page')).status()).toBe(404)
})

test('a garment offers its size guide as a table', async ({ page }) => {
  const [tops] = (await succeed(visitor.get('/categories?where[slug][equals]=tops'))).docs
  const size = await optionIds('size')
  const variants = [size.values.s, size.values.m].map((value) => ({
    price: 50_000,
    optionValues: [value],
  }))
  const product = await createProduct({ category: tops.id, options: [size.id], variants })
  await page.goto(`/es/products/${product.id}`)

  await page.getByRole('button', { name: 'Guía de tallas' }).click()

  await expect(page.getByRole('columnheader', { name: 'Pecho (cm)' })).toBeVisible()
  await expect(page.getByRole('rowheader')).toHaveText(['CH', 'M', 'G', 'XG'])
  await expectAccessible(page)
})

test('a buyer’s review shows on the product, as text, once staff approve it', async ({ page }) => {
  const text = 'Lovely <img src=x onerror=alert(1)>'
  const product = await createProduct()
  const order = await buyAndPay(product)
  await succeed(act(order, 'deliver'))
  await page.goto(`/en/orders/${order.token}`)
  await page.getByRole('button', { name: 'Write a review' }).click()
  await page.getByRole('radio', { name: '4 stars' }).check()
  await page.getByLabel('Your review').fill(text)
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Send review' }).click()
  await expect(page.getByText('Awaiting approval')).toBeVisible()

  const owner = await asOwner()
  await succeed(
    owner.patch(`/reviews?where[product.number][equals]=${product.id}`, { status: 'approved' }),
  )

  await page.goto(`/en/products/${product.id}`)
  const review = page.getByRole('region', { name: 'Reviews' }).getByRole('listitem')
  await expect(review).toContainText(text)
  await expect(review).toContainText('Ana P. · Verified purchase')
  await expect(review.getByRole('img')).toHaveAccessibleName('4 stars')
})
