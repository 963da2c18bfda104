import { whatsAppLink } from '@vitrina/shared/people/phone-links'
import { isConfirmedByStaff, type StaffMethod } from '@vitrina/shared/sales/payment-methods'
import type { EmailBlock } from '../../../platform/mail/email'
import { bankDetails } from '../../settings/read-settings'
import { askedMethod } from '../names/asked-method'
import { facts, paragraph } from './order-blocks'
import { orderPath, type OrderNews } from './order-news'

/** For the messages whose `{total}` is what to pay, which is less once a part is paid. */
export function toPay({ money, left }: OrderNews): { total: string } {
  return { total: money(left) }
}

export function heldUntil({ order, t, moment }: OrderNews): { type: 'note'; text: string } {
  return {
    type: 'note',
    text: t(order.neverExpires ? 'email.pay.by' : 'email.pay.held', { date: moment(order.payBy) }),
  }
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
      ['email.pay.amount', money(news.left)],
      ['email.pay.deadline', moment(order.payBy)],
    ]),
  ]
}

function byWhatsApp(news: OrderNews): EmailBlock[] {
  const { settings, t } = news
  const blocks = [paragraph(t('email.pay.whatsapp', toPay(news))), heldUntil(news)]
  if (!settings.whatsapp) return blocks
  const url = whatsAppLink(settings.whatsapp, t('email.pay.whatsapp.message', toPay(news)))
  return [...blocks, { type: 'button', label: t('email.pay.whatsapp.button'), url }]
}

const INSTRUCTIONS: Record<StaffMethod, (news: OrderNews) => EmailBlock[]> = {
  transfer: byTransfer,
  whatsapp: byWhatsApp,
  'in-store': (news) => [paragraph(news.t('email.pay.in-store', toPay(news))), heldUntil(news)],
}

export function paymentInstructions(news: OrderNews): EmailBlock[] {
  const payment = askedMethod(news.order)
  if (isConfirmedByStaff(payment)) return INSTRUCTIONS[payment](news)
  // A provider's own page soon expires, and the order's page can always open another.
  return [paragraph(news.t('email.pay.online')), heldUntil(news), payButton(news)]
}

/** Nothing once it is paid. */
export function howToPay(news: OrderNews): EmailBlock[] {
  if (news.left === 0) return []
  return [{ type: 'heading', text: news.t('email.pay.title') }, ...paymentInstructions(news)]
}
