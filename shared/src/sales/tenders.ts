import type { PaymentMethod } from './payment-methods'

/** How the money of a sale that staff record changes hands. */
export const TENDERS = ['cash', 'terminal', 'transfer'] as const
export type Tender = (typeof TENDERS)[number]

/** What a payment or a refund may be made in. `credit` is a gift card, or store credit. */
export const ROW_TENDERS = [...TENDERS, 'credit'] as const
export type RowTender = (typeof ROW_TENDERS)[number]

export const METHOD_OF_TENDER: Record<Tender, PaymentMethod> = {
  cash: 'in-store',
  terminal: 'in-store',
  transfer: 'transfer',
}

/** The message that names how an order is paid. A buyer may have switched to another method. */
export function paymentLabel(
  payment: PaymentMethod,
  tender?: Tender | null,
): `payment.${PaymentMethod}` | `tender.${Tender}` {
  return tender && METHOD_OF_TENDER[tender] === payment ? `tender.${tender}` : `payment.${payment}`
}

/** Where real money went: a tender, a provider's method, or a method whose tender nobody named. */
export type MoneyWay = Tender | PaymentMethod

export function isTender(way: unknown): way is Tender {
  return TENDERS.some((tender) => tender === way)
}

export function wayLabel(
  way: MoneyWay | 'credit',
): `payment.${PaymentMethod}` | `tender.${RowTender}` {
  return way === 'credit' || isTender(way) ? `tender.${way}` : `payment.${way}`
}

/** The kinds of entry in the books that move money. */
export const RECEIVING = ['payment', 'payment-undone', 'card-sold'] as const
export const REFUNDING = ['refund', 'refund-undone', 'card-cancelled'] as const
