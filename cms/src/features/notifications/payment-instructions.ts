import type { EmailBlock } from '@vitrina/shared/email/email'
import { whatsAppLink } from '@vitrina/shared/people/phone-links'
import { bankDetails } from '../settings/read-settings'
import { facts, paragraph } from './order-blocks'
import { orderPath, type OrderNews } from './order-news'

export function heldUntil({ order, t, moment }: OrderNews): EmailBlock {
  return { type: 'note', text: t('email.pay.held', { date: moment(order.payBy) }) }
}

export function payButton({ order, t }: OrderNews): EmailBlock {
  return { type: 'button', label: t('email.pay.button'), url: orderPath(order, order.locale) }
}

function byTransfer(news: OrderNews): EmailBlock[] {
  const { order, settings, t, money, moment } = news
  const account = bankDetails(settings)
  return [
    paragraph(t(account ? 'email.pay.transfer' : 'email.pay.askForBank')),
    facts(news, [
      ['email.pay.bank', account?.bank],
      ['email.pay.holder', account?.holder],
      ['email.pay.clabe', account?.clabe],
      ['email.pay.reference', String(order.number)],
      ['email.pay.amount', money(order.total)],
      ['email.pay.deadline', moment(order.payBy)],
    ]),
  ]
}

function byWhatsApp(news: OrderNews): EmailBlock[] {
  const { settings, t } = news
  const blocks = [paragraph(t('email.pay.whatsapp')), heldUntil(news)]
  if (!settings.whatsapp) return blocks
  const url = whatsAppLink(settings.whatsapp, t('email.pay.whatsapp.message'))
  return [...blocks, { type: 'button', label: t('email.pay.whatsapp.button'), url }]
}

export function paymentInstructions(news: OrderNews): EmailBlock[] {
  switch (news.order.payment) {
    case 'transfer':
      return byTransfer(news)
    case 'whatsapp':
      return byWhatsApp(news)
    case 'in-store':
      return [paragraph(news.t('email.pay.in-store')), heldUntil(news)]
    default:
      // A provider's own page soon expires, and the order's page can always open another.
      return [paragraph(news.t('email.pay.online')), heldUntil(news), payButton(news)]
  }
}
