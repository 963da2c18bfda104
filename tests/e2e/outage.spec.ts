import { spawn } from 'node:child_process'
import { connect, createServer } from 'node:net'
import path from 'node:path'
import { expect, test } from '@playwright/test'
import { freePort } from '../../cli/system/ports'
import { shopUrl } from '../support/api'
import { createProduct } from '../support/catalog'

// A second storefront, whose way to the CMS is a relay that stays shut until the test opens it.

const relay = createServer((socket) => {
  const shop = connect(Number(new URL(shopUrl).port), '127.0.0.1')
  for (const end of [socket, shop]) end.on('error', () => end.destroy())
  socket.pipe(shop).pipe(socket)
})
let storefront

test.afterAll(() => {
  storefront?.kill('SIGKILL')
  relay.close()
})

test('with the CMS stopped, pages say so, and recover by themselves', async ({ context }) => {
  const product = await createProduct()
  const [port, cmsPort] = [await freePort(), await freePort()]
  const origin = `http://127.0.0.1:${port}`
  storefront = spawn(process.execPath, ['build/main.js'], {
    cwd: path.join(import.meta.dirname, '../../storefront'),
    env: {
      NODE_ENV: 'production',
      HOST: '127.0.0.1',
      PORT: String(port),
      PUBLIC_URL: origin,
      CMS_URL: `http://127.0.0.1:${cmsPort}`,
    },
    stdio: 'ignore',
  })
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

  relay.listen(cmsPort, '127.0.0.1')

  await expect(details.getByRole('heading', { name: product.name.en })).toBeVisible({
    timeout: 30_000,
  })
  await expect(catalog.getByText(/^Showing 1/)).toBeVisible({ timeout: 30_000 })
})
