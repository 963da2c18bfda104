import { changeSchema } from '@vitrina/shared/sales/action-schemas'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import type { PayloadRequest } from 'payload'
import type { ListedVariant, Listing } from '../../modules/catalog/store/listing'
import { changeOrder } from '../../modules/sales/changes/change-order'
import { amendOrder, withOrder } from '../../modules/sales/orders/move-order'
import { markPaid } from '../../modules/sales/orders/record-payment'
import { dropQueuedEmails } from '../../platform/mail/queue-email'
import type { DemoOrder } from './demo-order'

// These go through the staff's own use cases, and leave work that waits in /admin.

const DEPOSIT_SHARE = 0.3

/** In the same colour, and never one of the last. */
function otherSize(catalog: Listing[], variantId: string): ListedVariant | undefined {
  const variants = catalog.find((one) => one.variants.some(({ id }) => id === variantId))?.variants
  const bought = variants?.find(({ id }) => id === variantId)?.options
  return variants?.find(
    ({ options, stock }) =>
      options.size !== bought?.size && options.color === bought?.color && (stock ?? 0) > 3,
  )
}

/** The latest parcel with something that came in the wrong size. The right one waits to be sent. */
async function exchange(
  req: PayloadRequest,
  catalog: Listing[],
  orders: DemoOrder[],
): Promise<void> {
  const candidates = orders
    .filter(({ status, delivery }) => status === 'delivered' && needsAddress(delivery))
    .flatMap(({ number, lines }) =>
      lines.map(({ variantId }) => ({ number, variantId, other: otherSize(catalog, variantId) })),
    )
  const latest = candidates.findLast(({ other }) => other)
  if (!latest) return
  const request = changeSchema.parse({
    remove: [{ variantId: latest.variantId, quantity: 1, reason: 'size' }],
    add: [{ variantId: latest.other?.id, quantity: 1 }],
    sendLater: true,
  })
  await withOrder(req, latest.number, async (req, order) => {
    await changeOrder(req, order, request)
    await dropQueuedEmails(req, String(order.buyer.email))
  })
}

/** The deposit makes it an apartado, which never expires. It goes without its reminder. */
function takeDeposit(req: PayloadRequest, number: number): Promise<unknown> {
  return withOrder(req, number, async (req, order) => {
    const amount = Math.round((order.total * DEPOSIT_SHARE) / 100_00) * 100_00
    const held = await markPaid(req, order, { amount, tender: 'cash' }, { isQuiet: true })
    return amendOrder(req, held, { remindAt: null })
  })
}

/** In the transaction that stores the orders, so that the emails never leave it. */
export async function seedOpenOrders(
  req: PayloadRequest,
  catalog: Listing[],
  orders: DemoOrder[],
): Promise<void> {
  await exchange(req, catalog, orders)
  for (const { number, paymentStatus } of orders)
    if (paymentStatus === 'awaiting') await takeDeposit(req, number)
}
