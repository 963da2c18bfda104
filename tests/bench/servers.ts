// Run by `npm run bench`, against the empty shop that it starts.
import { cpus, totalmem } from 'node:os'
import { mongo } from './fill-shop'
import { measureShop } from './measure-shop'
import { shopRows } from './report'
import { table } from './table'

const USUAL = { products: 2000, orders: 5000 }
const LARGE = { products: 20_000, orders: 50_000 }

const usual = await measureShop(USUAL, 0)
const large = process.argv.includes('--large')
  ? await measureShop(LARGE, USUAL.products)
  : undefined
await mongo.close()

console.error(table('2,000 products and 5,000 orders, against the baseline', shopRows(usual)))
if (large) console.error(table('Ten times the data, against the above', shopRows(large, usual)))

const machine = {
  cpu: cpus()[0].model,
  cores: cpus().length,
  gigabytes: Math.round(totalmem() / 1024 ** 3),
  node: process.version,
}
console.log(JSON.stringify({ machine, usual, large }))
