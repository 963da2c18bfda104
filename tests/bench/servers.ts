// Run by `npm run bench`, against the empty shop that it starts.
import { cpus, totalmem } from 'node:os'
import { crawlers } from './busy-day/crawlers'
import { feeds } from './busy-day/feeds'
import { pictures } from './busy-day/pictures'
import { oneCode, oneProduct } from './busy-day/rush'
import { saleTurns } from './busy-day/sale-turns'
import { staffEdits } from './busy-day/staff-edits'
import { trackedLinks } from './busy-day/tracked-links'
import { mongo } from './fill-shop'
import { measureShop } from './measure-shop'
import { shopRows } from './report'
import { table } from './table'

const USUAL = { products: 2000, orders: 5000 }
const LARGE = { products: 20_000, orders: 50_000 }

const BUSY_DAY = [
  oneCode,
  oneProduct,
  saleTurns,
  trackedLinks,
  staffEdits,
  crawlers,
  feeds,
  pictures,
]

const usual = await measureShop(USUAL, 0, BUSY_DAY)
const large = process.argv.includes('--large')
  ? await measureShop(LARGE, USUAL.products, [saleTurns, feeds])
  : undefined
await mongo.close()

console.error(table('2,000 products and 5,000 orders, against the baseline', shopRows(usual)))
console.error(table('A busy day', usual.busyDay))
if (large) {
  const rows = [...shopRows(large, usual), ...large.busyDay]
  console.error(table('Ten times the data, against the above', rows))
}

const machine = {
  cpu: cpus()[0].model,
  cores: cpus().length,
  gigabytes: Math.round(totalmem() / 1024 ** 3),
  node: process.version,
}
console.log(JSON.stringify({ machine, usual, large }))
