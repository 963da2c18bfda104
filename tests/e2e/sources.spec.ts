import { newEmail } from '../support/accounts'
import { connectAnalytics, fakeVendors, IDS } from '../support/analytics'
import { shopUrl } from '../support/api'
import { expect, holdScripts, PHONE, scriptsHaveRun, test } from '../support/browser'
import { createProduct } from '../support/catalog'
import { staffOrder } from '../support/orders'
import { expectUsable } from '../support/shopping'

test.use({ viewport: PHONE })

test.beforeEach(() => connectAnalytics(IDS))
// Files run one at a time, so no other meets the notice.
test.afterEach(() => connectAnalytics())

const button = (page, name) => page.getByRole('button', { name, exact: true })
const names = (hits) => hits.map(({ name }) => name)

test('a visit reaches its order, and the vendors hear of one purchase and no token', async ({
  page,
  context,
}) => {
  const heard = await fakeVendors(context)
  const { id, slug, variantId, name } = await createProduct({ price: 500_00 })
  const email = newEmail()

  // The first page is left before its scripts come, and its address redirects.
  const release = await holdScripts(page)
  const arrival = { referer: 'http://l.instagram.com/?u=private', waitUntil: 'commit' } as const
  await page.goto(`/en/producto/${slug}?utm_source=ig&utm_campaign=Madres`, arrival)
  await page.getByRole('link', { name: /^Cart/ }).first().click()
  await page.waitForURL('/en/cart', { waitUntil: 'commit' })
  release()

  await page.goto(`/en/products/${id}?name=Ana`)
  await expect(button(page, 'Accept')).toBeVisible()
  await expectUsable(page)
  expect(heard.requests).toEqual([])
  await button(page, 'Accept').click()
  await button(page, 'Add to cart').click()
  await page.getByRole('link', { name: 'View cart' }).click()
  await page.getByRole('link', { name: 'Checkout' }).click()
  await page.getByLabel('Full name').fill('Ana Compradora')
  await page.getByRole('textbox', { name: 'Email' }).fill(email)
  await page.getByRole('textbox', { name: 'Phone' }).fill('5512345678')
  await page.getByRole('radio', { name: /^PayPal/ }).check()
  await button(page, /Continue to/).click()
  await page.waitForURL(/\/pay\//)
  await button(page, 'Pay').click()
  await expect(page.getByRole('heading', { name: 'We received your payment' })).toBeVisible()
  const [, token] = /orders\/([\w-]+)/.exec(page.url())
  await page.reload()
  await scriptsHaveRun(page)
  expect(page.frames()).toHaveLength(1)

  // On to a public page, and Back to the order with the scripts running.
  await page.getByRole('banner').getByRole('link', { name: /^Cart/ }).click()
  await expect.poll(() => [heard.google.length, heard.meta.length]).toEqual([8, 8])
  await page.goBack()
  await expect(page.getByRole('heading', { name: 'We received your payment' })).toBeVisible()
  expect(page.frames()).toHaveLength(1)
  expect(await page.evaluate('leftAt')).toEqual([`${shopUrl}/en/cart`])

  expect(names(heard.google).join(' ')).toBe(
    'page_view view_item add_to_cart page_view page_view begin_checkout purchase page_view',
  )
  expect(names(heard.meta).join(' ')).toBe(
    'PageView ViewContent AddToCart PageView PageView InitiateCheckout Purchase PageView',
  )
  const { details } = heard.google[6]
  expect(details).toMatchObject({
    ...{ currency: 'MXN', value: 500, tax: 68.97, page_location: `${shopUrl}/en/checkout` },
    items: [{ item_id: variantId, item_name: name.en, price: 500, quantity: 1 }],
  })
  expect(heard.meta[6]).toMatchObject({
    details: { currency: 'MXN', value: 500, content_ids: [variantId] },
    options: { eventID: `order-${details.transaction_id}` },
  })
  expect(heard.meta[0].seen[0]).toBe(`${shopUrl}/en/products/${id}`)
  const everything = decodeURIComponent(heard.requests.join())
  for (const secret of [token, email, 'Compradora', '5512345678'])
    expect(everything).not.toContain(secret)

  expect(await staffOrder({ number: details.transaction_id })).toMatchObject({
    ...{ token, channel: 'shop' },
    visit: { utmSource: 'ig', utmCampaign: 'Madres', referrer: 'l.instagram.com' },
  })
})

test('a no is remembered and loads nothing, and the footer can change it', async ({
  page,
  context,
}) => {
  const heard = await fakeVendors(context)
  await page.goto('/es/products')
  await button(page, 'Rechazar').click()
  const release = await holdScripts(page)
  await page.reload({ waitUntil: 'commit' })
  await button(page, 'Preferencias de cookies').click()
  release()
  await expect(page.getByText('Por ahora las rechazas.')).toBeVisible()
  expect(heard.requests).toEqual([])

  await button(page, 'Aceptar').click()
  await expect
    .poll(() => names([...heard.google, ...heard.meta]))
    .toEqual(['page_view', 'PageView'])
})
