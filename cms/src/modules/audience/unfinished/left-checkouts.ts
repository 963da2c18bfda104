import { REMINDER_HOURS } from '@vitrina/shared/audience/audience-views'
import { linkPath, type RestoredCart } from '@vitrina/shared/audience/email-links'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import { DAY_MS, HOUR_MS } from '@vitrina/shared/platform/durations'
import { byVariant, describeUnits } from '@vitrina/shared/sales/order-changes'
import type { CartLine } from '@vitrina/shared/sales/order-schemas'
import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../../platform/database/transaction'
import { languageOf } from '../../../platform/http/language'
import { orNotFound, Refusal } from '../../../platform/http/refusal'
import type { Email } from '../../../platform/mail/email'
import { priceCart } from '../../sales/pricing/price-cart'
import { findSellable, type Sellable } from '../../sales/pricing/sellable'
import { readSettings } from '../../settings/read-settings'
import { mayWrite, writeLetter } from '../letters/write-letter'
import {
  findCheckouts,
  saveCheckout,
  takeReminderTurn,
  type LeftCheckout,
  type TypedCheckout,
} from '../store/left-checkouts'
import { findRecipient } from '../store/recipients'
import { attemptOf, stillUnfinished } from './still-unfinished'

/** Switching reminders on doesn't write about every cart of the last month. */
const TOO_LATE_MS = 2 * DAY_MS

export async function keepCheckout(
  req: PayloadRequest,
  key: string,
  typed: Omit<TypedCheckout, 'total'>,
): Promise<void> {
  const { lines, discountCode } = typed
  const { total } = await priceCart(req, { lines, discountCode }).catch((error: unknown) => {
    if (error instanceof Refusal) return priceCart(req, { lines })
    throw error
  })
  if (!(await findRecipient(req, { _id: typed.email }))?.noReminders)
    await saveCheckout(req.payload, key, { ...typed, total })
}

/** Those that shoppers can still see, at today's prices. */
export async function goodsOf(
  req: PayloadRequest,
  { lines }: LeftCheckout,
  locale: Locale,
): Promise<(Sellable & CartLine)[]> {
  const sellable = await findSellable(
    req,
    lines.map(({ variantId }) => variantId),
    { byStaff: false, locale },
  )
  return byVariant(lines).flatMap(({ variantId, quantity }) => {
    const found = sellable.get(variantId)
    return found ? { ...found, quantity } : []
  })
}

export const cartPath = ({ locale, token }: LeftCheckout): string =>
  `/${locale}${linkPath('cart', token)}`

export async function restoreCart(req: PayloadRequest, token: string): Promise<RestoredCart> {
  const checkout = orNotFound((await findCheckouts(req, { token }))[0])
  const goods = await goodsOf(req, checkout, languageOf(req))
  return {
    lines: goods.map(({ variantId, quantity, productId, name, unitPrice: price }) => ({
      variantId,
      quantity,
      productId,
      name,
      price,
    })),
    discountCode: checkout.discountCode,
  }
}

/** Each person's latest. */
export async function findUnfinishedCheckouts(
  req: PayloadRequest,
  filter?: { email: string },
): Promise<{ item: LeftCheckout; lapsedAt?: Date }[]> {
  const oldestFirst = (await findCheckouts(req, filter)).toReversed()
  const latest = new Map(oldestFirst.map((checkout) => [checkout.email, checkout]))
  return stillUnfinished(req.payload, [...latest.values()], attemptOf)
}

async function remind(outer: PayloadRequest, checkout: LeftCheckout): Promise<void> {
  const { email: to, locale } = checkout
  const goods = (await goodsOf(outer, checkout, locale)).filter(({ available }) => available > 0)
  const isSent = goods.length > 0 && (await mayWrite(outer.payload, 'reminders', to))
  await inTransaction(outer, async (req) => {
    if (!(await takeReminderTurn(req, checkout, isSent)) || !isSent) return
    await writeLetter(req, {
      ...{ to, locale, topic: 'reminders' },
      subject: translate(locale, 'email.reminders.subject'),
      blocks: () => [
        { type: 'paragraph', text: translate(locale, 'email.reminders.body') },
        { type: 'paragraph', text: goods.map(describeUnits).join('\n') },
        {
          type: 'button',
          label: translate(locale, 'email.reminders.button'),
          url: cartPath(checkout),
        },
      ],
    })
  })
}

/** A checkout that became an order has its turn only if that expires. */
export async function remindOfCarts(req: PayloadRequest): Promise<void> {
  if (!(await readSettings(req)).notifications?.cartReminder) return
  for (const { item, lapsedAt } of await findUnfinishedCheckouts(req)) {
    const late =
      Date.now() - Math.max(+item.updatedAt, Number(lapsedAt ?? 0)) - REMINDER_HOURS * HOUR_MS
    if (!item.isPastReminder && late >= 0 && late < TOO_LATE_MS) await remind(req, item)
  }
}

/** She may have bought while it waited for the mail server. */
export async function isReminderUnwanted(
  req: PayloadRequest,
  { topic, to }: Email,
): Promise<boolean> {
  return topic === 'reminders' && (await findUnfinishedCheckouts(req, { email: to })).length === 0
}
