import { createLocalReq, type PayloadRequest } from 'payload'
import { replayOrder } from '../modules/sales/books/order-entries'
import { addEntries, deleteEntriesOf } from '../modules/sales/store/books'
import { everyOrder } from '../modules/sales/store/orders'

/** Money was kept only on its orders. A large shop's outgrow a transaction, and this is safe to repeat. */
export async function openBooks({ payload }: PayloadRequest): Promise<void> {
  const req = await createLocalReq({}, payload)
  for await (const orders of everyOrder(payload)) {
    await deleteEntriesOf(
      req,
      orders.map(({ number }) => number),
    )
    await addEntries(req, orders.flatMap(replayOrder))
  }
}
