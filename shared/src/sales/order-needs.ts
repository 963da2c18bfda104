/** What an order may be waiting for the team to do. */
export const ORDER_NEEDS = [
  'confirm',
  'ship',
  'attention',
  'collect',
  'returns',
  'invoice',
] as const
export type OrderNeed = (typeof ORDER_NEEDS)[number]

interface Deadline {
  /** The buyer owes a part, and the order holds her money or she has its goods. */
  neverExpires?: boolean | null
  payBy?: string | null
}

interface Flags extends Deadline {
  refundDue: number
  disputed?: boolean | null
  resolved?: boolean | null
}

export function isOverdue({ neverExpires, payBy }: Deadline, now = Date.now()): boolean {
  return Boolean(neverExpires && payBy && new Date(payBy).getTime() <= now)
}

export function needsAttention(order: Flags): boolean {
  return !order.resolved && (order.refundDue > 0 || Boolean(order.disputed) || isOverdue(order))
}
