import { chargedBack } from '@vitrina/shared/sales/ledger'
import { isOverdue } from '@vitrina/shared/sales/order-needs'
import { isUnpaid } from '@vitrina/shared/sales/order-states'
import { shownStatus } from '@vitrina/shared/sales/shown-order'
import type { Order, Setting } from '../../../payload-types'
import { isNameless } from '../names/buyer-name'
import { listUnits } from './order-blocks'
import { orderNews, orderUrl } from './order-news'

/** What staff would tell the buyer of the order as it stands. They can edit it before sending. */
export function whatsAppMessage(order: Order, settings: Setting): string {
  const { t, moment, money, left } = orderNews(order, settings, order.locale)
  const due = { total: money(left), date: moment(order.payBy) }
  const offer = { date: due.date, shop: settings.name, items: listUnits(order.lines) }
  if (order.awaitsBuyer) return t('whatsapp.paymentLink', { ...offer, url: orderUrl(order) })

  const { carrier, tracking, url } = order.shipment ?? {}
  const status = shownStatus(order)
  const wentBack = chargedBack(order) > 0 ? 'reversed' : 'refunded'
  const state = order.paymentStatus === 'refunded' ? wentBack : status
  const [name = ''] = isNameless(order) ? [] : order.buyer.name.split(' ')
  const isHeld = order.status === 'processing' && !isOverdue(order)
  const parcel = [[carrier, tracking].filter(Boolean).join(' · '), url]
  return [
    t('whatsapp.greeting', { name, shop: settings.name }).replace(/ +,/, ','),
    t(`whatsapp.${state}`),
    isUnpaid(order) && t(isHeld ? 'whatsapp.due' : 'whatsapp.left', due),
    ...(state === 'ready' ? [settings.address, settings.hours] : []),
    ...(state === 'shipped' ? parcel : []),
    t('whatsapp.link', { url: orderUrl(order) }),
  ]
    .filter(Boolean)
    .join('\n')
}
