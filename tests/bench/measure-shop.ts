import { shopUrl } from '../support/api'
import * as browsing from './browsing'
import { checkouts, raceForStock } from './buying'
import { generateProducts } from './catalogue'
import { addOrders, importProducts, jobsDone, withIds, type Stocked } from './fill-shop'
import { CONNECTIONS, load, type Measure, type Work } from './load'
import { serverMegabytes } from './memory'
import { atSalePrices, startPromotions } from './promotions'
import { dashboardMs, reportRows, searchesAndExports, staffList } from './staff-work'
import type { Row } from './table'

export interface Size {
  products: number
  orders: number
}

/** One of a busy day's trials. */
type Trial = (products: Stocked[]) => Promise<Row[]>

const BUYERS_AMONG_BROWSERS = 2
const POPULAR_PRODUCTS = 24

async function browseWhileBuying(products: Stocked[]): Promise<Record<string, Measure>> {
  const popular = products.slice(0, POPULAR_PRODUCTS)
  const { work, verify } = checkouts(popular)
  const [mixedBrowsing, mixedCheckouts] = await Promise.all([
    load(shopUrl, browsing.manyPages(products, popular), CONNECTIONS - BUYERS_AMONG_BROWSERS),
    load(shopUrl, work, BUYERS_AMONG_BROWSERS),
  ])
  await verify()
  return { mixedBrowsing, mixedCheckouts }
}

/** Grows the shop from the products that it `has` to `size`, and measures it. */
export async function measureShop(size: Size, has: number, trials: Trial[]) {
  console.error(`· ${size.products} products and ${size.orders} orders…`)
  const generated = generateProducts(size.products)
  const importSeconds = await importProducts(generated.slice(has))
  const imported = {
    products: size.products - has,
    seconds: importSeconds,
    megabytes: await serverMegabytes(),
  }
  const products = atSalePrices(await withIds(generated))
  await addOrders(size.orders, products)
  if (has === 0) await startPromotions(products)

  const rates: Record<string, Measure> = {}
  async function measure(name: string, work: Work, origin = shopUrl): Promise<void> {
    await jobsDone()
    rates[name] = await load(origin, work)
    console.error(`  ${name}: ${rates[name].perSecond.toFixed(0)}/s`)
  }

  await measure('baseline', await browsing.payloadList(products), process.env.CMS_URL)
  await measure('sameList', browsing.sameList(products))
  await measure('sameCataloguePage', browsing.sameCataloguePage(products))
  await measure('sameProductPage', browsing.sameProductPage(products))
  await measure('differentLists', browsing.differentLists(products))
  await measure('differentSearches', browsing.differentSearches(products))
  await measure('differentPages', browsing.differentPages(products))
  await measure('staffProducts', await staffList('products'))
  await measure('staffOrders', await staffList('orders'))
  await measure('staffCustomers', await staffList('customers'))
  const dashboard = { monthMs: await dashboardMs(30), yearMs: await dashboardMs(365) }
  const staffWork = [...(await reportRows()), ...(await searchesAndExports())]

  const { work, verify } = checkouts(products)
  await measure('checkouts', work)
  await verify()
  await jobsDone()
  Object.assign(rates, await browseWhileBuying(products))
  await jobsDone()
  const race = await raceForStock()
  await jobsDone()
  const megabytes = await serverMegabytes()

  const busyDay: Row[] = []
  for (const trial of trials) {
    await jobsDone()
    console.error(`  ${trial.name}…`)
    busyDay.push(...(await trial(products)))
  }
  return { size, imported, rates, dashboard, staffWork, race, megabytes, busyDay }
}

export type ShopFigures = Awaited<ReturnType<typeof measureShop>>
