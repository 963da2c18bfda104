/** What an order may be waiting for the team to do. */
export const ORDER_NEEDS = ['confirm', 'ship', 'attention'] as const
export type OrderNeed = (typeof ORDER_NEEDS)[number]
