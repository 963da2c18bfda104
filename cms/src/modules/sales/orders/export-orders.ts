import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { Cell } from '@vitrina/shared/platform/csv'
import { dayIn, todayIn } from '@vitrina/shared/platform/shop-days'
import type { OrderMove } from '@vitrina/shared/sales/order-states'
import { shownMethod, shownPaymentStatus, shownStatus } from '@vitrina/shared/sales/shown-order'
import { includedTax } from '@vitrina/shared/sales/totals'
import { sourceOf, UTM_FIELDS } from '@vitrina/shared/sales/visit'
import type { PayloadRequest } from 'payload'
import { languageOf, say } from '../../../platform/http/language'
import { csvDownload } from '../../../platform/spreadsheets/csv-download'
import { readSettings } from '../../settings/read-settings'
import { buyerName } from '../names/buyer-name'
import { deliveryName } from '../names/delivery-name'
import { streamOrders, type OrderFilter } from '../store/order-lists'
import type { StoredOrder } from '../store/orders'

export interface Wording {
  locale: Locale
  t: (id: MessageId) => string
  /** Both by the shop's clock. */
  day: (moment: Date) => string
  time: (moment: Date) => string
}

type Column = [heading: MessageId, cell: (order: StoredOrder) => Cell]

const pesos = (centavos: number): Cell => ({ centavos })
const kept = (order: StoredOrder): number => order.amountPaid - order.amountRefunded

/** Each order as it is today, so a later payment or refund changes its row. */
function exportColumns({ locale, t, day, time }: Wording): Column[] {
  const dayOf = (event?: { at: Date }): Cell => event && day(event.at)
  const is =
    (...wanted: OrderMove[]) =>
    ({ move }: { move: OrderMove }) =>
      wanted.includes(move)
  return [
    ['orders.number', (order) => order.number],
    ['orders.date', (order) => day(order.createdAt)],
    ['orders.export.time', (order) => time(order.createdAt)],
    ['orders.customer', (order) => buyerName(order, locale)],
    ['customers.email', (order) => order.buyer.email],
    ['orders.status', (order) => t(`orderStatus.${shownStatus(order)}`)],
    ['orders.payment', (order) => t(`paymentStatus.${shownPaymentStatus(order)}`)],
    ['staffOrder.method', (order) => t(shownMethod(order))],
    ['staffOrder.delivery', (order) => deliveryName(order, locale)],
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
    [
      'orders.export.paidOn',
      (order) =>
        dayOf(
          order.amountPaid > 0 || order.total === 0 ? order.history?.find(is('paid')) : undefined,
        ),
    ],
    ['staffOrder.amountRefunded', (order) => pesos(order.amountRefunded)],
    [
      'orders.export.refundedOn',
      (order) => dayOf(order.history?.findLast(is('refunded', 'credited'))),
    ],
    ['orders.export.net', (order) => pesos(kept(order))],
    ['orders.export.netTax', (order) => pesos(includedTax(kept(order), order.taxRate))],
    ['staffOrder.invoice.rfc', (order) => order.invoice?.rfc],
    ['staffOrder.invoice.name', (order) => order.invoice?.name],
    ['orders.export.fiscalPostalCode', (order) => order.invoice?.postalCode],
    ['staffOrder.invoice.regime', (order) => order.invoice?.regime],
    ['staffOrder.invoice.use', (order) => order.invoice?.use],
    ['origin.channel', (order) => t(`channel.${order.channel}`)],
    ['origin.source', (order) => sourceOf(order.visit ?? {})],
    ['origin.referrer', (order) => order.visit?.referrer],
    ...UTM_FIELDS.map((field): Column => [`origin.${field}`, (order) => order.visit?.[field]]),
  ]
}

export function wordingFor(req: PayloadRequest, timeZone: string): Wording {
  const said: Partial<Record<MessageId, string>> = {}
  const clock = new Intl.DateTimeFormat('en', { timeZone, hourCycle: 'h23', timeStyle: 'short' })
  return {
    locale: languageOf(req),
    t: (id) => (said[id] ??= say(req, id)),
    day: (moment) => dayIn(timeZone, moment),
    time: (moment) => clock.format(moment),
  }
}

async function* rowsOf(
  orders: AsyncIterable<StoredOrder>,
  wording: Wording,
): AsyncGenerator<Cell[]> {
  const columns = exportColumns(wording)
  yield columns.map(([heading]) => wording.t(heading))
  for await (const order of orders) yield columns.map(([, cell]) => cell(order))
}

/** Read from the database as fast as it is downloaded, so no size of shop fills the memory. */
export async function exportOrders(req: PayloadRequest, filter: OrderFilter): Promise<Response> {
  const { timeZone } = await readSettings(req)
  const orders = streamOrders(req.payload, filter, timeZone)
  const name = `${say(req, 'orders.export.file')}-${todayIn(timeZone)}.csv`
  return csvDownload(req, name, rowsOf(orders, wordingFor(req, timeZone)))
}
