import { MAX_CART_LINES } from '@vitrina/shared/people/cart-limits'
import { MAX_AMOUNT } from '@vitrina/shared/platform/pesos'
import type { ChangeRequest } from '@vitrina/shared/sales/action-schemas'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import { amountDue } from '@vitrina/shared/sales/ledger'
import { byVariant, isActiveReturn, quantityOf } from '@vitrina/shared/sales/order-changes'
import { allowsMove, isUnpaid } from '@vitrina/shared/sales/order-states'
import { addUp } from '@vitrina/shared/sales/totals'
import type { PayloadRequest } from 'payload'
import type { Order, Setting } from '../../../payload-types'
import { invalidField, Refusal } from '../../../platform/http/refusal'
import { putBack, takeStock } from '../../catalog/stock/move-stock'
import { readSettings } from '../../settings/read-settings'
import { staffName } from '../names/staff-name'
import { layawayDeadline } from '../orders/deadlines'
import { moveOrder, projectOrder, type Changes } from '../orders/move-order'
import { settleIfFree } from '../orders/record-payment'
import { replacementLines, undoableChange, type StoredChange } from '../orders/show-changes'
import { orderLine } from '../pricing/order-line'
import { findSellable, type Sellable } from '../pricing/sellable'
import { joinLines, priceChange, unjoinLines, type PricedChange } from './price-change'

// A change, an exchange and a return are one thing: some units leave the order, and others come.
// No money moves here. The balance that results is collected, refunded or credited afterwards.

type Difference = Partial<PricedChange> &
  Pick<StoredChange, 'note' | 'isUndo'> & { shipping: number }

/** The new totals, with the row that says how they came about. */
export function withChange(
  req: PayloadRequest,
  order: Order,
  { lines = order.lines, removed, added, shipping, note, isUndo }: Difference,
  settings: Setting,
): Changes & Pick<Order, 'total'> {
  const totals = addUp(lines, shipping, order.taxRate)
  if (Math.max(totals.subtotal, totals.total) > MAX_AMOUNT || lines.length > MAX_CART_LINES)
    throw invalidField('add', 'orderProblem.tooMuch')
  const row = {
    ...{ at: new Date().toISOString(), by: staffName(req), note, isUndo, removed, added },
    ...{ shippingBefore: order.shipping, shippingAfter: shipping },
    ...{ totalBefore: order.total, totalAfter: totals.total },
  }
  const changed = { ...totals, lines, changes: [...(order.changes ?? []), row] }
  // The deadline of an order that had been paid is long past.
  const startsOwing = !isUnpaid(order) && amountDue({ ...order, ...changed }) > 0
  return { ...changed, ...(startsOwing && { payBy: layawayDeadline(settings), shortHold: null }) }
}

function checkAdded(
  order: Order,
  { add, remove }: ChangeRequest,
  catalog: Map<string, Sellable>,
): void {
  const isParcel = order.status === 'processing' && needsAddress(order.delivery)
  const bulky = add.findIndex(({ variantId }) => catalog.get(variantId)?.pickupOnly)
  if (isParcel && bulky >= 0) throw invalidField(`add.${bulky}.variantId`, 'misfit.pickup-only')

  const restocked = remove.filter(({ restock }) => restock)
  const shortages = byVariant(add).flatMap(({ variantId, quantity }) => {
    const available = (catalog.get(variantId)?.available ?? 0) + quantityOf(restocked, variantId)
    return available < quantity ? { variantId, available } : []
  })
  if (shortages.length > 0) throw new Refusal('out_of_stock', { shortages })
}

/** Taking off goods that the buyer asked about answers her request. What is added may wait to be sent. */
function followUps(
  order: Order,
  changes: Changes,
  { remove, sendLater }: Pick<ChangeRequest, 'remove' | 'sendLater'>,
): Changes {
  const isSentLater = sendLater && order.status !== 'processing'
  const since = order.replacementSince ?? (isSentLater ? changes.changes?.at(-1)?.at : null)
  const hasToSend = replacementLines({ ...order, ...changes, replacementSince: since }).length > 0
  return {
    replacementSince: hasToSend ? since : null,
    returnRequests: order.returnRequests?.map((each) =>
      isActiveReturn(each) && each.lines.some(({ variantId }) => quantityOf(remove, variantId) > 0)
        ? { ...each, state: 'done' }
        : each,
    ),
  }
}

function checkChangeable(order: Order, seenChanges: number | undefined): void {
  if (!allowsMove(order, 'changed')) throw new Refusal('not_allowed')
  if (seenChanges !== undefined && seenChanges !== (order.changes?.length ?? 0))
    throw new Refusal('edited_meanwhile')
}

/** All that the change would write, or a refusal. The preview and the change both come from here. */
async function planChange(
  req: PayloadRequest,
  order: Order,
  request: ChangeRequest,
): Promise<{ priced: PricedChange; changes: Changes }> {
  const { remove, add, refundShipping, note, seenChanges, expectedTotal } = request
  checkChangeable(order, seenChanges)
  if (remove.length + add.length === 0 && order.shipping === 0)
    throw invalidField('remove', 'orderProblem.nothing')
  const settings = await readSettings(req)
  if (add.length > 0 && settings.currency !== order.currency)
    throw invalidField('add', 'orderProblem.currency')

  const variantIds = [...remove, ...add].map(({ variantId }) => variantId)
  const catalog = await findSellable(req, variantIds, { byStaff: true, locale: order.locale })
  const priced = priceChange(order.lines, request, catalog)
  checkAdded(order, request, catalog)

  const shipping = refundShipping ? 0 : order.shipping
  const changes = withChange(req, order, { ...priced, shipping, note }, settings)
  if (expectedTotal !== undefined && expectedTotal !== changes.total)
    throw new Refusal('price_changed', { total: changes.total })
  return { priced, changes: { ...changes, ...followUps(order, changes, request) } }
}

export async function previewChange(
  req: PayloadRequest,
  order: Order,
  request: ChangeRequest,
): Promise<Order> {
  return projectOrder(order, (await planChange(req, order, request)).changes)
}

/** Inside `withOrder`, so the stock, the order and its history move together or not at all. */
export async function changeOrder(
  req: PayloadRequest,
  order: Order,
  request: ChangeRequest,
): Promise<Order> {
  const { priced, changes } = await planChange(req, order, request)
  const restocked = priced.removed.filter(({ restock }) => restock)
  await putBack(req, restocked, { reason: 'returned', order: order.id })
  await takeStock(req, priced.added, order.id)
  return settleIfFree(req, await moveOrder(req, order, 'changed', { note: request.note, changes }))
}

/** Inside `withOrder`. One more change, which gives the order back its goods at their old prices. */
export async function undoChange(
  req: PayloadRequest,
  order: Order,
  { seenChanges, note }: Pick<ChangeRequest, 'seenChanges' | 'note'>,
): Promise<Order> {
  checkChangeable(order, seenChanges)
  const last = undoableChange(order)
  if (!last) throw new Refusal('not_allowed')
  const [came, left] = [last.added ?? [], last.removed ?? []]

  // The row keeps no pictures.
  const variantIds = left.map(({ variantId }) => variantId)
  const today = await findSellable(req, variantIds, { byStaff: true, locale: order.locale })
  const added = left.map((line) => orderLine({ ...line, image: today.get(line.variantId)?.image }))
  const removed = came.map((line) => ({ ...orderLine(line), restock: true }))
  const lines = added.reduce(joinLines, unjoinLines(order.lines, came))
  const undone = { lines, removed, added, note, isUndo: true }
  const changes = withChange(
    req,
    order,
    { ...undone, shipping: last.shippingBefore },
    await readSettings(req),
  )

  await putBack(req, came, { reason: 'returned', order: order.id })
  await takeStock(
    req,
    left.filter(({ restock }) => restock),
    order.id,
  )
  const rest = followUps(order, changes, { remove: [], sendLater: false })
  return moveOrder(req, order, 'changed', { note, changes: { ...changes, ...rest } })
}
