import { newEmail } from '../support/accounts'
import { succeed } from '../support/api'
import { expect, PHONE, signInBrowser, tap, test } from '../support/browser'
import { createProduct, createSized } from '../support/catalog'
import { waitForEmail } from '../support/mail'
import { newBuyer } from '../support/orders'
import { asOwner } from '../support/people'
import { expectUsable, fillContact, putInCart } from '../support/shopping'

test.use({ viewport: PHONE, hasTouch: true })

test('she asks to be told of a size, staff see it, and the email leads to that size', async ({
  page,
  context,
}) => {
  const [dress, email] = [await createSized({ stock: 0 }), newEmail()]
  await page.goto(`/en/products/${dress.id}?size=m`)
  await page.getByLabel('We’ll tell you when it’s back').fill(email)
  await tap(page, 'Notify me')
  await expect(page.getByText(`We’ll write to ${email} once`)).toBeVisible()
  await expectUsable(page)

  await signInBrowser(context)
  await page.goto(`/admin/audience?q=${email}`)
  await expect(page.getByText(`${dress.name.en} · M`)).toBeVisible()

  const lines = [{ variantId: dress.m, quantity: 1 }]
  await succeed((await asOwner()).post('/staff/stockroom/receipts', { lines }))
  await page.goto((await waitForEmail(email)).links[0])
  await expect(page.getByRole('radio', { name: 'M', exact: true })).toBeChecked()
  await expect(page.getByRole('button', { name: 'Add to cart' })).toBeVisible()
})

test('she subscribes in the footer, confirms, and leaves with one click', async ({ page }) => {
  const email = newEmail()
  const subscribed = async () =>
    (await succeed((await asOwner()).get(`/staff/subscribers?q=${email}`))).total
  await page.goto('/es/contact')
  const footer = page.getByRole('contentinfo')
  await footer.getByLabel('Recibe nuestras novedades').fill(email)
  await tap(footer, 'Suscribirme')
  await expect(footer).toContainText(`Revisa ${email}`)

  const [confirm, leave] = (await waitForEmail(email)).links
  await page.goto(confirm)
  await expectUsable(page)
  expect(await subscribed()).toBe(0)
  await tap(page, 'Sí, suscribirme')
  await expect(page.getByRole('heading', { name: 'Ya te suscribiste' })).toBeVisible()
  expect(await subscribed()).toBe(1)

  await page.goto(leave)
  await expect(page.getByRole('heading', { name: /Ya no recibirás/ })).toBeVisible()
  expect(await subscribed()).toBe(0)
})

test('staff send a left checkout back to its shopper, on another device', async ({
  page,
  browser,
}) => {
  const [product, buyer] = [await createProduct(), { ...newBuyer(), phone: '5598765432' }]
  await putInCart(page, product)
  await page.getByRole('link', { name: 'Checkout' }).tap()
  await fillContact(page, buyer)
  const box = page.getByRole('checkbox', { name: /news and offers/ })
  await expect(box).not.toBeChecked()
  const kept = page.waitForResponse(/left-checkouts/)
  await box.check()
  await kept

  const other = await browser.newContext({ viewport: PHONE })
  await signInBrowser(other)
  const there = await other.newPage()
  await there.goto(`/admin/audience?tab=unfinished&q=${buyer.email}`)
  const chat = await there.getByRole('link', { name: 'Write on WhatsApp' }).getAttribute('href')
  await expectUsable(there)
  await there.goto(/http\S+/.exec(new URL(chat).searchParams.get('text'))[0])
  await expect(there).toHaveURL(/\/en\/cart$/)
  await expect(there.getByRole('link', { name: product.name.en })).toBeVisible()
  await other.close()
})
