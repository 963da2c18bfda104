import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { FORMAT_LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import { adminOrderPath } from '@vitrina/shared/platform/admin-paths'
import type { Ticket, TicketRow } from '@vitrina/shared/sales/counter-views'
import { INVOICE_HASH } from '@vitrina/shared/sales/invoice-terms'
import { promotionOnGoods } from '@vitrina/shared/sales/promotion-on-goods'
import { wayLabel } from '@vitrina/shared/sales/tenders'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { queueEmail } from '../../../platform/mail/queue-email'
import { environment } from '../../../platform/process/environment'
import { readSettings } from '../../settings/read-settings'
import { wayOf } from '../books/order-entries'
import { heldUntil } from '../emails/how-to-pay'
import { orderNews, orderPath, type OrderNews } from '../emails/order-news'
import { isNameless } from '../names/buyer-name'
import { linesIn } from '../names/line-names'
import { promotionViews } from '../names/promotion-names'
import { buyerMay } from '../orders/buyer-may'
import { paymentsIn } from '../orders/payment-rows'
import { moneyOf } from '../orders/show-order'

// One ticket, of the order as it is now, for the printer, a chat and an email.

/** A row for an amount, unless it is nothing. */
function rowOf({ t, money }: OrderNews, label: MessageId, amount: number): TicketRow[] {
  return amount === 0 ? [] : [{ label: t(label), value: money(amount) }]
}

function totalsOf(news: OrderNews): TicketRow[] {
  const { order, delivery, locale, t, money } = news
  // A discount that is partly the seller's doesn't go by a promotion's name.
  const promotion = order.manualDiscount
    ? undefined
    : promotionOnGoods(promotionViews(order, locale))?.name
  return [
    { label: t('email.order.subtotal'), value: money(order.subtotal) },
    ...rowOf(news, 'order.discount', -order.discount).map((row) => ({
      ...row,
      label: promotion ?? row.label,
    })),
    ...(order.shipping > 0 ? [{ label: delivery.name, value: money(order.shipping) }] : []),
    { label: t('email.order.tax', { rate: order.taxRate }), value: money(order.tax) },
    { label: t('email.order.total'), value: money(order.total) },
  ]
}

function paymentsOf(news: OrderNews, credited: number): TicketRow[] {
  const { order } = news
  const paid = paymentsIn(order, 'paid').flatMap((payment) => {
    const change = (payment.cashReceived ?? payment.amount) - payment.amount
    return [
      ...rowOf(news, wayLabel(wayOf(order, payment)), payment.amount),
      ...rowOf(news, 'ticket.received', change && change + payment.amount),
      ...rowOf(news, 'ticket.change', change),
    ]
  })
  return [
    ...paid,
    ...rowOf(news, 'order.refunded', order.amountRefunded - credited),
    ...rowOf(news, 'ticket.credited', credited),
    ...rowOf(news, 'email.order.left', news.left),
    ...rowOf(news, 'email.order.owed', order.resolved ? 0 : order.refundDue),
  ]
}

function asMessage(ticket: Omit<Ticket, 'message'>): string {
  const rows = (list: TicketRow[]): string[] => list.map(({ label, value }) => `${label}: ${value}`)
  const items = ticket.items.map(
    ({ quantity, name, detail, amount }) =>
      `${quantity} × ${name}${detail && ` (${detail})`}: ${amount}`,
  )
  return [
    [ticket.shop, ticket.title, ...ticket.facts],
    items,
    rows([...ticket.totals, ...ticket.payments]),
    [...ticket.notes, `${ticket.link.label}: ${ticket.link.url}`],
  ]
    .map((lines) => lines.join('\n'))
    .join('\n\n')
}

export async function ticketOf(
  req: PayloadRequest,
  order: Order,
  locale: Locale = order.locale,
): Promise<Ticket> {
  const settings = await readSettings(req, locale)
  const news = orderNews(order, settings, locale)
  const { t, money } = news
  const { amountCredited, credits } = await moneyOf(req, order)
  const { timeZone, name: shop, address } = settings
  const when = { dateStyle: 'long', timeStyle: 'short', timeZone } as const
  const phone = settings.whatsapp ?? settings.phone
  const asksInvoice = buyerMay(order).askInvoice && !order.invoice?.rfc
  const ticket = {
    ...{
      shop,
      language: locale,
      email: order.buyer.email ?? null,
      phone: order.buyer.phone ?? null,
    },
    contact: [address, phone && displayPhone(phone)].flatMap((line) => line || []),
    title: t(order.status === 'cancelled' ? 'ticket.cancelled' : 'ticket.title'),
    facts: [
      new Date(order.createdAt).toLocaleString(FORMAT_LOCALES[locale], when),
      ...(isNameless(order) ? [] : [order.buyer.name]),
    ],
    items: (await linesIn(req, order, locale)).map(({ name, variantName, quantity, ...line }) => ({
      ...{ name, quantity, amount: money(line.unitPrice * quantity) },
      detail: [
        variantName,
        quantity > 1 && t('ticket.each', { price: money(line.unitPrice) }),
        line.listPrice && t('ticket.before', { price: money(line.listPrice) }),
        line.discount > 0 && t('ticket.off', { off: money(line.discount) }),
      ]
        .filter(Boolean)
        .join(' · '),
    })),
    totals: totalsOf(news),
    payments: paymentsOf(news, amountCredited),
    notes: [
      ...(news.left > 0 ? [heldUntil(news).text] : []),
      ...credits
        .filter(({ balance }) => balance > 0)
        .map(({ code, balance }) => t('ticket.credit', { code, balance: money(balance) })),
      ...[t('ticket.thanks'), t('ticket.notInvoice')],
    ],
    link: {
      label: t(asksInvoice ? 'ticket.askInvoice' : 'ticket.seeOrder'),
      url: environment.publicUrl + orderPath(order, locale) + (asksInvoice ? INVOICE_HASH : ''),
    },
  }
  return { ...ticket, message: asMessage(ticket) }
}

/** In the caller's transaction. The order doesn't keep the address. */
export async function emailTicket(
  req: PayloadRequest,
  order: Order,
  { email: to, language: locale = order.locale }: { email: string; language?: Locale },
): Promise<Order> {
  const { title, facts, items, totals, payments, notes, link } = await ticketOf(req, order, locale)
  await queueEmail(req, {
    ...{ to, locale, subject: title, about: adminOrderPath(order.number) },
    blocks: [
      { type: 'paragraph', text: facts.join('\n') },
      { type: 'items', items, totals },
      { type: 'facts', facts: payments },
      { type: 'button', label: link.label, url: link.url.slice(environment.publicUrl.length) },
      { type: 'note', text: notes.join(' ') },
    ],
  })
  return order
}
