import { paymentLabel } from '@vitrina/shared/counter/tenders'
import type { MessageId } from '@vitrina/shared/messages/catalogs'
import type { OrderMove } from '@vitrina/shared/orders/order-states'
import { includedTax } from '@vitrina/shared/orders/totals'
import type { Cell } from '@vitrina/shared/spreadsheets/csv'
import type { StoredOrder } from './stored-orders'

export interface Wording {
  t: (id: MessageId) => string
  /** Both by the shop's clock. */
  day: (moment: Date) => string
  time: (moment: Date) => string
}

type Column = [heading: MessageId, cell: (order: StoredOrder) => Cell]

const pesos = (centavos: number): Cell => ({ centavos })
const kept = (order: StoredOrder): number => order.amountPaid - order.amountRefunded

/** What the accountant gets of each order. */
export function exportColumns({ t, day, time }: Wording): Column[] {
  const dayOf = (event?: { at: Date }): Cell => event && day(event.at)
  const is =
    (wanted: OrderMove) =>
    ({ move }: { move: OrderMove }) =>
      move === wanted
  return [
    ['orders.number', (order) => order.number],
    ['orders.date', (order) => day(order.createdAt)],
    ['orders.export.time', (order) => time(order.createdAt)],
    ['orders.customer', (order) => order.buyer.name],
    ['customers.email', (order) => order.buyer.email],
    ['orders.status', (order) => t(`orderStatus.${order.status}`)],
    ['orders.payment', (order) => t(`paymentStatus.${order.paymentStatus}`)],
    ['staffOrder.method', (order) => t(paymentLabel(order.payment, order.tender))],
    ['staffOrder.delivery', (order) => t(`delivery.${order.delivery}`)],
    ['orders.export.currency', (order) => order.currency],
    ['order.subtotal', (order) => pesos(order.subtotal)],
    ['order.discount', (order) => pesos(order.discount)],
    ['staffOrder.discountCode', (order) => order.discountCode],
    ['orders.export.shipping', (order) => pesos(order.shipping)],
    ['orders.export.beforeTax', (order) => pesos(order.total - order.tax)],
    ['orders.export.taxRate', (order) => order.taxRate],
    ['orders.export.tax', (order) => pesos(order.tax)],
    ['orders.total', (order) => pesos(order.total)],
    ['staffOrder.amountPaid', (order) => pesos(order.amountPaid)],
    ['orders.export.paidOn', (order) => dayOf(order.history?.find(is('paid')))],
    ['staffOrder.amountRefunded', (order) => pesos(order.amountRefunded)],
    ['orders.export.refundedOn', (order) => dayOf(order.history?.findLast(is('refunded')))],
    ['orders.export.net', (order) => pesos(kept(order))],
    ['orders.export.netTax', (order) => pesos(includedTax(kept(order), order.taxRate))],
    ['staffOrder.invoice.rfc', (order) => order.invoice?.rfc],
    ['staffOrder.invoice.name', (order) => order.invoice?.name],
    ['orders.export.fiscalPostalCode', (order) => order.invoice?.postalCode],
    ['staffOrder.invoice.regime', (order) => order.invoice?.regime],
    ['staffOrder.invoice.use', (order) => order.invoice?.use],
  ]
}
