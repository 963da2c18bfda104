import { LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import { invalid, optionalText } from '@vitrina/shared/platform/field-schemas'
import { formatMoney } from '@vitrina/shared/platform/format-money'
import { amountSchema } from '@vitrina/shared/sales/action-schemas'
import type { GiftCard, GiftCardList, GiftCardRow } from '@vitrina/shared/sales/gift-cards'
import { TENDERS } from '@vitrina/shared/sales/tenders'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { logActivity } from '../../../platform/activity/activity-log'
import type { AnyId } from '../../../platform/database/ids'
import { pagingSchema } from '../../../platform/database/paging'
import { inTransaction } from '../../../platform/database/transaction'
import { orNotFound } from '../../../platform/http/refusal'
import type { Email } from '../../../platform/mail/email'
import { queueEmail } from '../../../platform/mail/queue-email'
import { newCustomerSchema } from '../../people/customers/customer-schemas'
import { searchPatterns } from '../../people/store/search-patterns'
import { readSettings } from '../../settings/read-settings'
import { bookCard } from '../books/keep-books'
import {
  findCard,
  findCardMovements,
  markCancelled,
  pageCards,
  setCode,
  type Card,
} from '../store/gift-cards'
import { orderNumberIn } from '../store/order-search'
import { readCardCode, showCardCode } from './card-codes'
import { cardBalance, cardRefusal, freshCode, issueCard, moveCredit } from './card-ledger'

const tender = z.enum(TENDERS, invalid('choice'))

export const cardSaleSchema = z.object({
  amount: amountSchema,
  tender,
  /** Where its code is sent. The card doesn't keep it. */
  email: newCustomerSchema.shape.email,
  locale: z.enum(LOCALES, invalid('choice')).default('es'),
  note: optionalText(200),
})

/** `tender` is how its balance was paid back, if it was. */
export const cardCancellationSchema = z.object({ tender: tender.nullish() })

export const cardQuerySchema = pagingSchema.extend({ q: z.string().trim().optional() })

function toRow(card: Card): GiftCardRow {
  const { kind, ending, amount, balance, currency } = card
  return {
    ...{ id: String(card._id), kind, ending, amount, balance, currency },
    order: card.order ?? null,
    note: card.note || null,
    isCancelled: Boolean(card.cancelledAt),
    issuedAt: card.createdAt.toISOString(),
  }
}

export async function listCards(
  { payload }: PayloadRequest,
  { q, ...paging }: z.infer<typeof cardQuerySchema>,
): Promise<GiftCardList> {
  const search = q
    ? { code: readCardCode(q), order: orderNumberIn(q), words: searchPatterns(q) }
    : null
  const found = await pageCards(payload, search, paging)
  return { ...found, items: found.items.map(toRow) }
}

export async function showCard(req: PayloadRequest, id: AnyId): Promise<GiftCard> {
  const card = orNotFound(await findCard(req, id))
  const movements = (await findCardMovements(req, card._id)).map(
    ({ at, reason, delta, order = null, tender = null, by }) => ({
      ...{ reason, delta, order, tender, by },
      at: at.toISOString(),
    }),
  )
  const isUndoable = card.kind === 'credit' && !card.cancelledAt && card.balance === card.amount
  return { ...toRow(card), ...cardBalance(card), movements, isUndoable }
}

function cardEmail({ code, amount, currency }: Card, to: string, locale: Locale): Email {
  const values = { amount: formatMoney(amount, currency, locale) }
  return {
    ...{ to, locale },
    subject: translate(locale, 'email.giftCard.subject', values),
    blocks: [
      { type: 'paragraph', text: translate(locale, 'email.giftCard.body', values) },
      {
        type: 'facts',
        facts: [{ label: translate(locale, 'email.giftCard.code'), value: showCardCode(code) }],
      },
      { type: 'button', label: translate(locale, 'email.giftCard.shop'), url: `/${locale}` },
      { type: 'note', text: translate(locale, 'email.giftCard.note') },
    ],
  }
}

function logCard(req: PayloadRequest, { ending }: Card, what: string, to: number): Promise<void> {
  return logActivity(req, { kind: 'giftCard', subject: `…${ending}`, changes: [{ what, to }] })
}

/** It is no order: the sale is counted once, when the card pays for goods. */
export function sellCard(
  outer: PayloadRequest,
  { amount, tender, email, locale, note }: z.infer<typeof cardSaleSchema>,
): Promise<GiftCard> {
  return inTransaction(outer, async (req) => {
    const { currency } = await readSettings(req)
    const terms = { kind: 'gift', amount, currency, note } as const
    const card = await issueCard(req, terms, { reason: 'sold', tender })
    await bookCard(req, card, amount, tender)
    if (email) await queueEmail(req, cardEmail(card, email, locale))
    await logCard(req, card, 'sold', amount)
    return showCard(req, card._id)
  })
}

/** For one that was given by mistake, or paid back. What it has already paid for stands. */
export function cancelCard(
  outer: PayloadRequest,
  id: string,
  { tender }: z.infer<typeof cardCancellationSchema>,
  { isBooked = false } = {},
): Promise<GiftCard> {
  return inTransaction(outer, async (req) => {
    const card = orNotFound(await findCard(req, id))
    if (!(await moveCredit(req, id, 0 - card.balance, { reason: 'cancelled', tender })))
      throw cardRefusal('giftCard.cancelled')
    await markCancelled(req, card._id)
    if (!isBooked) await bookCard(req, card, -card.balance, tender)
    await logCard(req, card, 'cancelled', card.balance)
    return showCard(req, id)
  })
}

/** For one that was lost, or seen by someone else. Its balance and its history stay. */
export function recodeCard(outer: PayloadRequest, id: string): Promise<GiftCard> {
  return inTransaction(outer, async (req) => {
    const card = orNotFound(await findCard(req, id))
    if (!(await moveCredit(req, id, 0, { reason: 'recoded' })))
      throw cardRefusal('giftCard.cancelled')
    await setCode(req, card._id, freshCode())
    await logCard(req, card, 'recoded', card.balance)
    return showCard(req, id)
  })
}
