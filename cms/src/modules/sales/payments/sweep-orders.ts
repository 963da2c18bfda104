import { createLocalReq, type PayloadRequest, type Where } from 'payload'
import type { Order } from '../../../payload-types'

const AT_ONCE = 8

/** Works through the matching orders a few at a time. One that fails or is slow stops no other. */
export async function sweepOrders(
  { payload }: PayloadRequest,
  where: Where,
  work: (req: PayloadRequest, order: Order) => Promise<unknown>,
): Promise<void> {
  const { docs } = await payload.find({ collection: 'orders', where, depth: 0, pagination: false })

  async function takeTurns(): Promise<void> {
    for (let order = docs.pop(); order; order = docs.pop()) {
      try {
        await work(await createLocalReq({}, payload), order)
      } catch (err) {
        payload.logger.error({ err, msg: `Order ${order.number} will be tried again` })
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns))
}
