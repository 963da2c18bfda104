import { secondsAway, shopUrl, succeed } from '../../support/api'
import { asOwner } from '../../support/people'
import { putOnSale } from '../../support/promotions'
import { connect, json } from '../load'
import type { Row } from '../table'

const PROMISED_MS = 2000
const CHEAPEST = '/api/shop/products?sort=price-low&locale=es'

/** A sale on everything starts and ends, while a shopper reloads the whole catalogue by price. */
export async function saleTurns(): Promise<Row[]> {
  const { ask, close } = connect(shopUrl, 1)
  const cheapest = async (): Promise<number> => json(await ask(CHEAPEST)).items[0].price
  const usual = await cheapest()
  const sale = await putOnSale({ percent: 90, startsAt: secondsAway(4), endsAt: secondsAway(10) })
  let slowest = 0

  async function lagOf(moment: string, hasTurned: (price: number) => boolean): Promise<number> {
    for (let isDone = false; !isDone;) {
      const start = performance.now()
      isDone = hasTurned(await cheapest())
      slowest = Math.max(slowest, performance.now() - start)
    }
    return Date.now() - Date.parse(moment)
  }
  const start = await lagOf(sale.startsAt, (price) => price < usual)
  const end = await lagOf(sale.endsAt, (price) => price === usual)
  await close()
  await succeed((await asOwner()).delete(`/discounts/${sale.id}`))

  return [
    [
      'A sale on everything starts, and ends',
      `Seen after ${start} and ${end} ms; the slowest answer took ${slowest.toFixed(0)} ms`,
      `${PROMISED_MS} ms`,
      [start, end].every((lag) => lag >= 0 && lag <= PROMISED_MS),
    ],
  ]
}
