import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../../platform/database/transaction'
import { refreshListings } from '../listings/refresh-listings'
import { findCategoriesInOrder, writeSortOrders } from '../store/categories'

/** Any that `order` leaves out, such as one that someone has just added, follow in their old order. */
export function orderCategories(req: PayloadRequest, order: string[]): Promise<void> {
  return inTransaction(req, async (req) => {
    const all = await findCategoriesInOrder(req)
    const chosen = order.flatMap((id) => all.find(({ _id }) => String(_id) === id) ?? [])
    const moved = [...new Set([...chosen, ...all])].flatMap(({ _id, sortOrder }, index) =>
      sortOrder === index + 1 ? [] : { _id, sortOrder: index + 1 },
    )
    if (moved.length === 0) return
    await writeSortOrders(req, moved)
    await refreshListings(req, { using: ['category', moved.map(({ _id }) => _id)] })
  })
}
