import {
  UNFINISHED_DAYS,
  type UnfinishedList,
  type UnfinishedPurchase,
} from '@vitrina/shared/audience/audience-views'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import { whatsAppLink } from '@vitrina/shared/people/phone-links'
import { DAY_MS } from '@vitrina/shared/platform/durations'
import { fold } from '@vitrina/shared/platform/slugify'
import { describeUnits } from '@vitrina/shared/sales/order-changes'
import type { PayloadRequest } from 'payload'
import type { Setting } from '../../../payload-types'
import { pageOfAll, type Paging } from '../../../platform/database/paging'
import { languageOf } from '../../../platform/http/language'
import { environment } from '../../../platform/process/environment'
import { orderUrl } from '../../sales/emails/order-news'
import { findLapsedOrders, type LapsedOrder } from '../../sales/store/lapsed-orders'
import { readSettings } from '../../settings/read-settings'
import type { LeftCheckout } from '../store/left-checkouts'
import { cartPath, findUnfinishedCheckouts, goodsOf } from './left-checkouts'
import { stillUnfinished } from './still-unfinished'

interface Contact {
  name: string
  email?: string | null
  phone?: string | null
  locale: Locale
}

function chatWith(
  { name, phone, locale }: Contact,
  { name: shop }: Setting,
  what: 'cart' | 'lapsed',
  url: string,
): string | null {
  const greeting = translate(locale, 'whatsapp.greeting', {
    name: name.split(' ')[0] ?? '',
    shop,
  }).replace(/ +,/, ',')
  return phone
    ? whatsAppLink(phone, `${greeting}\n${translate(locale, `whatsapp.${what}`, { url })}`)
    : null
}

async function checkoutRow(
  req: PayloadRequest,
  checkout: LeftCheckout,
  settings: Setting,
): Promise<UnfinishedPurchase> {
  const { token, name, email, total, updatedAt, remindedAt } = checkout
  const goods = await goodsOf(req, checkout, languageOf(req))
  return {
    ...{ id: token, order: null, name, email, at: updatedAt.toISOString() },
    ...{ goods: goods.map(describeUnits), total, currency: settings.currency },
    whatsAppUrl: chatWith(checkout, settings, 'cart', environment.publicUrl + cartPath(checkout)),
    remindedAt: remindedAt?.toISOString() ?? null,
  }
}

function orderRow(
  req: PayloadRequest,
  order: LapsedOrder,
  settings: Setting,
  remindedAt?: Date,
): UnfinishedPurchase {
  const { number, buyer, locale, payBy, lines, total, currency } = order
  const language = languageOf(req)
  return {
    ...{ id: String(number), order: number, name: buyer.name, email: buyer.email ?? null },
    ...{ at: payBy.toISOString(), total, currency },
    goods: lines.map(({ quantity, name, names, variantName, variantNames }) =>
      describeUnits({
        quantity,
        name: names?.[language] ?? name,
        variantName: variantNames?.[language] ?? variantName,
      }),
    ),
    whatsAppUrl: chatWith({ ...buyer, locale }, settings, 'lapsed', orderUrl(order)),
    remindedAt: remindedAt?.toISOString() ?? null,
  }
}

/** Orders that expired and checkouts that were left. `q` is part of a name, an email or a phone. */
export async function listUnfinished(
  req: PayloadRequest,
  { q = '', ...paging }: Paging & { q?: string },
): Promise<UnfinishedList> {
  const settings = await readSettings(req)
  const checkouts = await findUnfinishedCheckouts(req)
  const orders = await stillUnfinished(
    req.payload,
    await findLapsedOrders(req.payload, new Date(Date.now() - UNFINISHED_DAYS * DAY_MS)),
    ({ buyer, createdAt }) => ({ ...buyer, since: createdAt }),
  )
  // A checkout that became an order shows as that order.
  const reminded = new Map(
    checkouts.map(({ item, lapsedAt }) => [item.email, lapsedAt && item.remindedAt]),
  )
  const rows = [
    ...checkouts
      .filter(({ lapsedAt }) => !lapsedAt)
      .map(({ item }) => ({
        who: item,
        at: item.updatedAt,
        show: () => checkoutRow(req, item, settings),
      })),
    ...orders.map(({ item }) => ({
      ...{ who: item.buyer, at: item.payBy },
      show: async () => orderRow(req, item, settings, reminded.get(item.buyer.email ?? '')),
    })),
  ]
  const found = rows.filter(({ who }) =>
    fold([who.name, who.email, who.phone].join(' ')).includes(fold(q.trim())),
  )
  const page = pageOfAll(
    found.sort((a, b) => +b.at - +a.at),
    paging,
  )
  return {
    ...page,
    items: await Promise.all(page.items.map(({ show }) => show())),
    sendsReminders: Boolean(settings.notifications?.cartReminder),
  }
}
