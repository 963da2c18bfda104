import { translate } from '@vitrina/shared/i18n/translate'
import type { PushKind } from '@vitrina/shared/people/push'
import { adminOrderPath } from '@vitrina/shared/platform/admin-paths'
import { formatMoney } from '@vitrina/shared/platform/format-money'
import type { OrderMove } from '@vitrina/shared/sales/order-states'
import { isConfirmedByStaff } from '@vitrina/shared/sales/payment-methods'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { queuePush } from '../../../platform/push/send-push'
import type { Payment } from './payment-rows'

type OrderPush = Exclude<PushKind, 'message'>

const KINDS: Partial<Record<OrderMove, OrderPush>> = {
  placed: 'order',
  claimed: 'order',
  paid: 'payment',
  'receipt-sent': 'receipt',
}

const timeOf = ({ paidAt }: Payment): number => new Date(paidAt ?? 0).getTime()

/** Not what one of the team does as a buyer, as when she tries her own shop to see a push. */
function isStaffsDoing({ channel, payments }: Order, move: OrderMove): boolean {
  if (move === 'placed') return channel !== 'shop'
  const [latest] = (payments ?? []).toSorted((a, b) => timeOf(b) - timeOf(a))
  return move === 'paid' && latest !== undefined && isConfirmedByStaff(latest.method)
}

/** Tells the team's devices of a move that has just been made, in its transaction. */
export async function pushOrder(req: PayloadRequest, order: Order, move: OrderMove): Promise<void> {
  const kind = KINDS[move]
  const amount = move === 'paid' ? order.history?.at(-1)?.amount : order.total
  // A link is an order once its buyer fills it in, and a free order is marked paid with no money.
  if (!kind || (move === 'placed' && order.awaitsBuyer) || (move === 'paid' && !amount)) return
  await queuePush(req, {
    kind,
    path: adminOrderPath(order.number),
    except: isStaffsDoing(order, move) ? req.user?.id : undefined,
    write: (locale) => ({
      title: translate(locale, `push.${kind}.title`, { number: String(order.number) }),
      body: translate(locale, `push.${kind}.body`, {
        amount: formatMoney(amount ?? 0, order.currency, locale),
      }),
    }),
  })
}
