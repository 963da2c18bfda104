import type { EmailBlock } from '@vitrina/shared/email/email'
import type { OrderMove } from '@vitrina/shared/orders/order-states'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import type { Order } from '../../payload-types'
import { addressRow, facts, paragraph, requestRows, shipmentRows, summary } from './order-blocks'
import type { Letter, OrderNews } from './order-news'

const OPTIONAL = ['newOrder', 'paymentConfirmed', 'orderShipped'] as const
type Notice = (typeof OPTIONAL)[number] | 'refundDue' | 'refundFailed' | 'disputed'

const NOTICES: Partial<Record<OrderMove, Notice>> = {
  placed: 'newOrder',
  paid: 'paymentConfirmed',
  shipped: 'orderShipped',
  'refund-failed': 'refundFailed',
  disputed: 'disputed',
}

function noticeFor({ refundDue }: Order, move: OrderMove): Notice | undefined {
  return refundDue > 0 && (move === 'paid' || move === 'cancelled') ? 'refundDue' : NOTICES[move]
}

/** Settings can silence the routine notices, and never one about money that is owed or disputed. */
export function shopNotice(news: OrderNews, move: OrderMove): Letter | null {
  const { order, settings, t } = news
  const notice = noticeFor(order, move)
  const setting = OPTIONAL.find((name) => name === notice)
  if (!notice || (setting && !settings.notifications?.[setting])) return null

  const { name, email, phone } = order.buyer
  const buyer = [name, email, phone && displayPhone(phone)].filter(Boolean).join('\n')
  const blocks: EmailBlock[] = [
    paragraph(t(`email.notice.${notice}.body`)),
    { type: 'button', label: t('email.notice.open'), url: `/admin/orders/${order.number}` },
    facts(news, [
      ['email.notice.buyer', buyer],
      addressRow(news),
      ...shipmentRows(news),
      ...requestRows(news),
    ]),
    ...summary(news),
  ]
  if (setting) blocks.push({ type: 'note', text: t('email.notice.optional') })
  return { subject: t(`email.notice.${notice}.subject`), blocks }
}
