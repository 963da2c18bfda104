import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { shopUrl, succeed, unique } from '../../support/api'
import { asOwner } from '../../support/people'
import { manyPages } from '../browsing'
import { checkouts } from '../buying'
import { jobsDone, type Stocked } from '../fill-shop'
import { CONNECTIONS, load } from '../load'
import type { Row } from '../table'

const POPULAR = 24
const BUYERS = 2

async function browseAndBuy(products: Stocked[]) {
  await jobsDone()
  const popular = products.slice(0, POPULAR)
  const { work, verify } = checkouts(popular)
  const [browsing, buying] = await Promise.all([
    load(shopUrl, manyPages(products, popular), CONNECTIONS - BUYERS),
    load(shopUrl, work, BUYERS),
  ])
  await verify()
  return { browsing, buying }
}

/** Renames products that are being browsed, and sees each new name on its page at once. */
async function saveEachSecond(products: Stocked[], signal: AbortSignal): Promise<void> {
  const owner = await asOwner()
  const rename = ({ id }: Stocked, es: string) =>
    succeed(owner.patch(`/staff/products/${id}`, { name: { es } }))
  const renamed = []
  for (const product of products) {
    if (signal.aborted) break
    const second = sleep(1000)
    const name = `${product.name} ${unique()}`
    await rename(product, name)
    renamed.push(product)
    const page = await fetch(`${shopUrl}/es/products/${product.id}`)
    assert.ok((await page.text()).includes(name), `The page lacks ${name}`)
    await second
  }
  for (const product of renamed) await rename(product, product.name)
}

export async function staffEdits(products: Stocked[]): Promise<Row[]> {
  const quiet = await browseAndBuy(products)
  await jobsDone()
  const done = new AbortController()
  const [{ browsing, buying }] = await Promise.all([
    browseAndBuy(products).finally(() => done.abort()),
    saveEachSecond(products, done.signal),
  ])
  return [
    [
      'Staff save a product every second: browsing',
      `${browsing.perSecond.toFixed(0)}/s, against ${quiet.browsing.perSecond.toFixed(0)}/s`,
      'At least half',
      browsing.perSecond >= quiet.browsing.perSecond / 2,
    ],
    [
      'Staff save a product every second: a checkout',
      `${buying.medianMs.toFixed(0)} ms, against ${quiet.buying.medianMs.toFixed(0)} ms`,
      '',
    ],
  ]
}
