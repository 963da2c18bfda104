import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import type { Order } from '../../../payload-types'

type Bought = Pick<Order, 'buyer' | 'tender' | 'requestHash' | 'erasureDue' | 'channel'> & {
  customer?: unknown
}

export function erasureOf({ requestHash, erasureDue }: Bought): OrderView['erasure'] {
  if (requestHash === 'erased') return 'done'
  return erasureDue ? 'due' : null
}

/** What is stored in place of a name, in the order's language, when there is none. */
function standIn(order: Bought): MessageId | null {
  const erasure = erasureOf(order)
  if (erasure) return erasure === 'done' ? 'account.anonymous' : null
  const isKnown = order.customer || order.buyer.email || order.buyer.phone
  if (isKnown || order.channel === 'shop') return null
  return order.tender || order.channel === 'counter' ? 'counter.walkIn' : 'link.noBuyer'
}

export function isNameless(order: Bought): boolean {
  return standIn(order) !== null
}

export function buyerName(order: Bought, locale: Locale): string {
  const message = standIn(order)
  return message ? translate(locale, message) : order.buyer.name
}

export function describeBuyer({ name, email, phone }: Order['buyer']): string {
  return [name, email, phone && displayPhone(phone)].filter(Boolean).join('\n')
}
