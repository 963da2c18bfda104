import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { FORMAT_LOCALES, textIn, type Locale } from '@vitrina/shared/i18n/locales'
import { translate, type MessageValues } from '@vitrina/shared/i18n/translate'
import { formatMoney } from '@vitrina/shared/platform/format-money'
import { amountDue } from '@vitrina/shared/sales/ledger'
import type { ShippingMethod } from '@vitrina/shared/sales/staff-shipping'
import type { Order, Setting } from '../../../payload-types'
import type { EmailBlock } from '../../../platform/mail/email'
import { environment } from '../../../platform/process/environment'
import { buyerName } from '../names/buyer-name'
import { deliveryName } from '../names/delivery-name'

/** What an email about an order's latest event is written from, in its reader's language. */
export interface OrderNews {
  order: Order
  settings: Setting
  locale: Locale
  delivery: { name: string; estimate: string }
  /** The code of store credit that has just been given. */
  newCredit?: string
  /** What the buyer has yet to pay. */
  left: number
  /** Messages get the order's number, name, status, delivery, total, due and left, and the event's amount. */
  t: (id: MessageId, values?: MessageValues) => string
  money: (centavos: number) => string
  /** In the shop's time zone. */
  moment: (date: string) => string
}

export interface Letter {
  subject: string
  blocks: EmailBlock[]
}

const momentFormats = new Map<string, Intl.DateTimeFormat>()

/** Kept, since making one costs more than all the rest of an email. */
function momentFormat(locale: Locale, timeZone: string): Intl.DateTimeFormat {
  const key = `${locale} ${timeZone}`
  const format =
    momentFormats.get(key) ??
    new Intl.DateTimeFormat(FORMAT_LOCALES[locale], {
      ...{ weekday: 'long', day: 'numeric', month: 'long', hour: 'numeric', minute: '2-digit' },
      timeZone,
      timeZoneName: 'longGeneric',
    })
  momentFormats.set(key, format)
  return format
}

/** `method` is missing once it has been deleted. */
export function orderNews(
  order: Order,
  settings: Setting,
  locale: Locale,
  method?: Pick<ShippingMethod, 'estimate'> | null,
): OrderNews {
  const money = (centavos: number): string => formatMoney(centavos, order.currency, locale)
  const left = amountDue(order)
  const known = {
    number: String(order.number),
    name: buyerName(order, locale),
    status: order.status,
    delivery: order.delivery,
    total: money(order.total),
    due: money(order.refundDue),
    left: money(left),
    amount: money(order.history?.at(-1)?.amount ?? 0),
  }
  return {
    order,
    settings,
    locale,
    left,
    delivery: { name: deliveryName(order, locale), estimate: textIn(locale, method?.estimate) },
    money,
    t: (id, values) => translate(locale, id, { ...known, ...values }),
    moment: (date) =>
      momentFormat(locale, settings.timeZone)
        .formatToParts(new Date(date))
        .map(({ type, value }) => (type === 'timeZoneName' ? `(${value})` : value))
        .join(''),
  }
}

export function orderPath({ token }: Pick<Order, 'token'>, locale: Locale): string {
  return `/${locale}/orders/${token}`
}

export function orderUrl(order: Pick<Order, 'token' | 'locale'>): string {
  return environment.publicUrl + orderPath(order, order.locale)
}
