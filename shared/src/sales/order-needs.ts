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
  /** A provider's report can't be applied, or two refunds may be one. */
  inDoubt?: boolean | null
  resolved?: boolean | null
}

export function isOverdue({ neverExpires, payBy }: Deadline): boolean {
  return Boolean(neverExpires && payBy && new Date(payBy).getTime() <= Date.now())
}

export function needsAttention(order: Flags): boolean {
  const { resolved, refundDue, disputed, inDoubt } = order
  return !resolved && (refundDue > 0 || Boolean(disputed || inDoubt) || isOverdue(order))
}
