import { refundable, type Ledger } from './ledger'

type Paid = NonNullable<Ledger['payments']>[number]

/** Takes from the latest payment first, so that a duplicate goes back before the sale is touched. */
export function splitAmong<Payment extends Pick<Paid, 'paidAt'>>(
  payments: Payment[],
  amount: number,
  refundableOf: (payment: Payment) => number,
): { payment: Payment; amount: number }[] {
  const latestFirst = payments.toSorted((a, b) => (b.paidAt ?? '').localeCompare(a.paidAt ?? ''))
  let left = amount
  return latestFirst.flatMap((payment) => {
    const part = Math.min(left, refundableOf(payment))
    left -= part
    return part > 0 ? { payment, amount: part } : []
  })
}

export function splitRefund<Payment extends Paid>(
  order: Omit<Ledger, 'payments'> & { payments?: Payment[] | null },
  amount: number,
): { payment: Payment; amount: number }[] {
  return splitAmong(order.payments ?? [], amount, ({ id }) => refundable(order, String(id)))
}
