import { client, succeed } from '../support/api'
import { expect, PHONE, signInBrowser, test, testWithErrors } from '../support/browser'
import { createProduct } from '../support/catalog'
import { spawnCms } from '../support/cms-server'
import { act, buy, orderBody, submitOrder } from '../support/orders'
import { asNew, asOwner } from '../support/people'

/** Past its first catching up, so that only an event can bring what it shows next. */
async function openAndListen(page, path) {
  const listening = page.waitForResponse(/\/events$/)
  await page.goto(path)
  await listening
  await page.waitForLoadState('networkidle')
}

test('an order placed on one server appears in /admin on another, until its reader leaves the team', async ({
  page,
}) => {
  const other = await spawnCms({})
  try {
    const [{ variantId }, person] = [await createProduct(), await asNew('staff')]
    await signInBrowser(page.context(), person)
    const elsewhere = client(undefined, other.url)
    await expect(() => succeed(elsewhere.get('/health'))).toPass()
    await openAndListen(page, '/admin/orders')

    const body = await orderBody([{ variantId, quantity: 1 }])
    const order = await succeed(submitOrder(body, undefined, elsewhere))
    await page.getByRole('link', { name: `#${order.number}`, exact: true }).click()
    await page.getByLabel('Internal note').fill('Gift wrap')
    const owner = client((await asOwner()).token, other.url)
    await succeed(owner.post(`/staff/orders/${order.number}/pay`))
    await expect(page.getByRole('button', { name: 'Mark as paid' })).toBeHidden()
    await expect(page.getByLabel('Internal note')).toHaveValue('Gift wrap')
    await expect(page.getByLabel('Internal note')).toBeFocused()

    await succeed(owner.delete(`/staff/team/${person.id}`))
    await expect(page.getByRole('dialog', { name: 'Sign in again to continue' })).toBeVisible()
  } finally {
    await other.kill()
  }
})

testWithErrors('/admin says when it is offline, and catches up', async ({ page, context }) => {
  const { variantId } = await createProduct()
  await signInBrowser(context)
  await page.setViewportSize(PHONE)
  await openAndListen(page, '/admin/orders')
  await context.setOffline(true)
  const top = async () => (await page.getByText(/^Offline/).boundingBox()).y
  expect(await top()).toBe((await page.getByRole('banner').boundingBox()).height)
  await page.evaluate(() => scrollTo(0, 300))
  await expect.poll(top).toBe(0)
  const { number } = await buy(variantId)

  await context.setOffline(false)
  await expect(page.getByRole('link', { name: `#${number}`, exact: true })).toBeVisible()
  await expect(page.getByText(/^Offline/)).toBeHidden()
})

test('a buyer’s page turns to paid when staff confirm her transfer', async ({ page }) => {
  const order = await buy((await createProduct()).variantId, 1, { payment: 'transfer' })
  await openAndListen(page, `/en/orders/${order.token}`)
  await succeed(act(order, 'pay'))
  await expect(page.getByRole('heading', { name: 'We received your payment' })).toBeVisible()
})
