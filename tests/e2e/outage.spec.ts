import { expect, test } from '@playwright/test'
import { shopUrl } from '../support/api'
import { createProduct } from '../support/catalog'
import { createRelay } from '../support/relay'
import { spawnStorefront } from '../support/storefront-server'

// A second storefront, whose way to the CMS is a relay that stays shut until the test opens it.

let relay, storefront

test.afterAll(() => {
  storefront?.kill()
  relay?.cut()
})

test('with the CMS stopped, pages say so, and recover by themselves', async ({ context }) => {
  const product = await createProduct()
  relay = await createRelay(new URL(shopUrl).port)
  storefront = await spawnStorefront(`http://127.0.0.1:${relay.port}`)
  const origin = storefront.url
  const health = () =>
    fetch(`${origin}/api/health`).then(
      ({ status }) => status,
      () => 0,
    )
  await expect.poll(health).toBe(503)

  const [catalog, details] = [await context.newPage(), await context.newPage()]
  for (const [page, address] of [
    [catalog, '/en/products'],
    [details, `/en/products/${product.id}`],
  ]) {
    expect((await page.goto(origin + address)).status()).toBe(503)
    await expect(page.getByText('We keep trying')).toBeVisible()
  }

  await relay.open()

  await expect(details.getByRole('heading', { name: product.name.en })).toBeVisible({
    timeout: 30_000,
  })
  await expect(catalog.getByText(/^Showing 1/)).toBeVisible({ timeout: 30_000 })
})
