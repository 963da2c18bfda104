import { execFile } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { expect, it, onTestFinished, vi } from 'vitest'
import { ROOT } from '../../cli/bootstrap/paths.js'
import { startChild } from '../../cli/system/child'
import { freePort } from '../../cli/system/ports'
import { waitUntil } from '../../cli/system/wait-until'
import { scratch } from '../../cli/testing/scratch'
import { terminalEnvironment } from '../support/terminal'

const env = terminalEnvironment()

async function run(cwd, program, ...args) {
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 24 })).stdout
}

const SOURCES = {
  async tarball() {
    const folder = scratch()
    await run(ROOT, 'npm', 'pack', '--pack-destination', folder)
    const lock = readFileSync(path.join(ROOT, 'pnpm-lock.yaml'), 'utf8')
    return { source: path.join(folder, readdirSync(folder)[0]), lock }
  },
  async git() {
    const commit = (await run(ROOT, 'git', 'rev-parse', 'HEAD')).trim()
    const lock = await run(ROOT, 'git', 'show', 'HEAD:pnpm-lock.yaml')
    return { source: `git+${pathToFileURL(ROOT)}#${commit}`, lock }
  },
}

async function start(home) {
  const shop = startChild({
    name: 'Vitrina',
    command: ['npx', '--no', 'vitrina', 'start'],
    cwd: home,
    env,
  })
  onTestFinished(shop.stop)
  await waitUntil(() => shop.hasEnded() || shop.lastLines(20).includes('is ready'), 15 * 60_000)
  expect(shop.lastLines(60)).toContain('Vitrina is ready')
  return shop
}

it.each(Object.keys(SOURCES))(
  'a shop installed from %s takes an order, and keeps it',
  async (kind) => {
    const { source, lock } = await SOURCES[kind]()
    const home = scratch()
    const port = await freePort()
    const owner = { OWNER_EMAIL: 'owner@example.com', OWNER_PASSWORD: 'owner-password-1' }
    const variables = Object.entries({ PORT: port, DEMO: 0, ...owner })
    writeFileSync(path.join(home, '.env'), variables.map((pair) => pair.join('=')).join('\n'))
    await run(home, 'npm', 'install', '--prefix', home, source)
    const shop = await start(home)

    // The helpers read these as they load.
    vi.resetModules()
    Object.assign(process.env, owner, { SHOP_URL: `http://localhost:${port}` })
    const { createPhoto, createProduct, stockOf } = await import('../support/catalog')
    const { buy, staffOrder } = await import('../support/orders')
    const photo = await createPhoto()
    const product = await createProduct({ stock: 5 })
    const order = await buy(product.variantId, 2)
    for (const page of ['/', '/admin', '/cms']) {
      expect((await fetch(`http://localhost:${port}${page}`)).status, page).toBe(200)
    }
    expect(await run(home, 'npx', '--no', 'vitrina', 'doctor')).toContain('transactions work')

    const [copy] = readdirSync(path.join(home, '.vitrina')).filter((name) =>
      name.startsWith('app-'),
    )
    const installed = path.join(home, '.vitrina', copy, 'node_modules/.pnpm/lock.yaml')
    expect(readFileSync(installed, 'utf8') === lock, 'the pinned packages').toBe(true)

    await shop.stop()
    rmSync(path.join(home, 'node_modules'), { recursive: true })
    await run(home, 'npm', 'install')
    await start(home)
    expect(await staffOrder(order)).toMatchObject({ number: order.number })
    expect(await stockOf(product.variantId)).toEqual({ quantity: 3, moved: 3 })
    expect(existsSync(path.join(home, '.data', 'media', photo.filename))).toBe(true)
  },
)
