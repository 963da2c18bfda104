/** What an order may be waiting for the team to do. */
export const ORDER_NEEDS = ['confirm', 'ship', 'attention'] as const
export type OrderNeed = (typeof ORDER_NEEDS)[number]

interface Flags {
  refundDue: number
  disputed?: boolean | null
  resolved?: boolean | null
}

export function needsAttention({ refundDue, disputed, resolved }: Flags): boolean {
  return !resolved && (refundDue > 0 || Boolean(disputed))
}
