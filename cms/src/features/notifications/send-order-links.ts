import type { EmailBlock } from '@vitrina/shared/email/email'
import type { OrderLinksRequest } from '@vitrina/shared/email/order-links-schema'
import { FORMAT_LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/messages/translate'
import type { PayloadRequest } from 'payload'
import type { Order, Setting } from '../../payload-types'
import { queueEmail } from '../email/queue-email'
import { readSettings } from '../settings/read-settings'
import { paragraph } from './order-blocks'
import { orderNews, orderPath } from './order-news'

const MAX_LINKS = 10

function linkBlocks(order: Order, settings: Setting, locale: Locale): EmailBlock[] {
  const { t } = orderNews(order, settings, locale)
  const date = new Date(order.createdAt).toLocaleDateString(FORMAT_LOCALES[locale], {
    dateStyle: 'long',
    timeZone: settings.timeZone,
  })
  return [
    paragraph(t('email.links.order', { date, status: t(`orderStatus.${order.status}`) })),
    { type: 'button', label: t('email.links.open'), url: orderPath(order, locale) },
  ]
}

/** An address without orders gets nothing, so this can't be used to write to strangers. */
export async function sendOrderLinks(
  req: PayloadRequest,
  { email, number, locale }: OrderLinksRequest,
): Promise<void> {
  const settings = await readSettings(req)
  const { docs: orders } = await req.payload.find({
    collection: 'orders',
    where: { 'buyer.email': { equals: email }, ...(number ? { number: { equals: number } } : {}) },
    sort: '-number',
    depth: 0,
    limit: MAX_LINKS,
    pagination: false,
  })
  if (orders.length === 0) return
  await queueEmail(req, {
    to: email,
    locale,
    subject: translate(locale, 'email.links.subject', { count: orders.length }),
    blocks: [
      ...orders.flatMap((order) => linkBlocks(order, settings, locale)),
      { type: 'note', text: translate(locale, 'email.links.note') },
    ],
  })
}
