import { todayIn, type Day } from '@vitrina/shared/platform/shop-days'
import { holdsMoney } from '@vitrina/shared/sales/ledger'
import { isActiveReturn } from '@vitrina/shared/sales/order-changes'
import { allowsMove, isUnpaid } from '@vitrina/shared/sales/order-states'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import type { Order, Setting } from '../../../payload-types'
import { askedMethod } from '../names/asked-method'
import { erasureOf } from '../names/buyer-name'
import { lastReturnDay } from './deadlines'
import { paymentsIn } from './payment-rows'

// What a buyer may do to her order: her page offers it, and the routes enforce it.

const MOST_RECEIPTS = 12
const MOST_RETURN_REQUESTS = 10

function mayCancel(order: Order): boolean {
  const mayBeComing = order.receiptAt || paymentsIn(order, 'pending').length > 0
  return allowsMove(order, 'withdrawn') && !holdsMoney(order) && !mayBeComing
}

function maySendReceipt(order: Order): boolean {
  const methods = [askedMethod(order), order.earlierMethod]
  const isByBank = methods.includes('transfer') || methods.includes('whatsapp')
  const sent = order.files?.filter(({ kind }) => kind === 'receipt') ?? []
  return isUnpaid(order) && isByBank && !order.awaitsBuyer && sent.length < MOST_RECEIPTS
}

export function buyerMay(order: Order): OrderView['may'] {
  const wasAbandoned = allowsMove(order, 'reopened') && !holdsMoney(order)
  return {
    cancel: mayCancel(order),
    reorder: order.channel === 'shop' && (mayCancel(order) || wasAbandoned),
    sendReceipt: maySendReceipt(order),
    askInvoice:
      allowsMove(order, 'invoice-requested') &&
      order.total > 0 &&
      !(order.invoicedAt || order.awaitsBuyer || erasureOf(order)),
  }
}

/** The last day for it, while she may ask for a return or an exchange. */
export function returnBy(order: Order, settings: Setting): Day | null {
  const requests = order.returnRequests ?? []
  const isBusy = isActiveReturn(requests.at(-1)) || requests.length >= MOST_RETURN_REQUESTS
  const hasNothing = order.lines.length === 0 || order.paymentStatus === 'refunded'
  if (isBusy || hasNothing || erasureOf(order) === 'done') return null
  const last = lastReturnDay(order, settings)
  return last && todayIn(settings.timeZone) <= last ? last : null
}
