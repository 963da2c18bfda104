import { refundable, type Ledger } from './ledger'

type Paid = NonNullable<Ledger['payments']>[number]

/** Takes from the latest payment first, so that a duplicate goes back before the sale is touched. */
export function splitRefund<Payment extends Paid>(
  order: Omit<Ledger, 'payments'> & { payments?: Payment[] | null },
  amount: number,
): { payment: Payment; amount: number }[] {
  const latestFirst = [...(order.payments ?? [])].sort((a, b) =>
    (b.paidAt ?? '').localeCompare(a.paidAt ?? ''),
  )
  let left = amount
  return latestFirst.flatMap((payment) => {
    const part = Math.min(left, refundable(order, String(payment.id)))
    left -= part
    return part > 0 ? { payment, amount: part } : []
  })
}
