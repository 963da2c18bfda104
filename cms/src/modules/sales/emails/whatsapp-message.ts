import { isUnpaid } from '@vitrina/shared/sales/order-states'
import { shownStatus } from '@vitrina/shared/sales/shown-order'
import type { Order, Setting } from '../../../payload-types'
import { environment } from '../../../platform/process/environment'
import { isNameless } from '../names/buyer-name'
import { orderNews, orderPath } from './order-news'

/** What staff would tell the buyer of the order as it stands. They can edit it before sending. */
export function whatsAppMessage(order: Order, settings: Setting): string {
  const { t, moment } = orderNews(order, settings, order.locale)
  const { carrier, tracking, url } = order.shipment ?? {}
  const status = shownStatus(order)
  const state = order.paymentStatus === 'refunded' ? 'refunded' : status
  const [name = ''] = isNameless(order) ? [] : order.buyer.name.split(' ')
  const parcel = [[carrier, tracking].filter(Boolean).join(' · '), url]
  return [
    t('whatsapp.greeting', { name, shop: settings.name }).replace(/ +,/, ','),
    t(`whatsapp.${state}`),
    isUnpaid(order) && t('whatsapp.due', { date: moment(order.payBy) }),
    ...(state === 'ready' ? [settings.address, settings.hours] : []),
    ...(state === 'shipped' ? parcel : []),
    t('whatsapp.link', { url: environment.publicUrl + orderPath(order, order.locale) }),
  ]
    .filter(Boolean)
    .join('\n')
}
