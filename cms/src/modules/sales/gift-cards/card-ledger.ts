import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { can } from '@vitrina/shared/people/roles'
import type { CardBalance } from '@vitrina/shared/sales/gift-cards'
import type { PayloadRequest } from 'payload'
import { newId, toId, type AnyId } from '../../../platform/database/ids'
import { requireTransaction } from '../../../platform/database/transaction'
import { Refusal } from '../../../platform/http/refusal'
import { limitMisses } from '../../../platform/limits/rate-limit'
import { staffName } from '../names/staff-name'
import {
  addCardMovement,
  changeBalance,
  findCardByCode,
  insertCard,
  type Card,
  type StoredCardMovement,
} from '../store/gift-cards'
import { newCardCode, readCardCode, showCardCode } from './card-codes'

type Cause = Pick<StoredCardMovement, 'reason' | 'order' | 'tender'>

export function cardRefusal(problem: MessageId): Refusal {
  return new Refusal('gift_card_unavailable', { fields: { giftCard: problem } })
}

export function cardBalance({ code, balance, currency }: Card): CardBalance {
  return { code: showCardCode(code), balance, currency }
}

/**
 * Changes a balance: one guarded update, with its movement, in the caller's transaction. False if
 * the card is cancelled or has too little, and then nothing changed.
 */
export async function moveCredit(
  req: PayloadRequest,
  card: AnyId,
  delta: number,
  cause: Cause,
): Promise<boolean> {
  requireTransaction(req)
  if (!(await changeBalance(req, toId(card), delta))) return false
  await addCardMovement(req, {
    ...cause,
    card: toId(card),
    delta,
    by: staffName(req),
    at: new Date(),
  })
  return true
}

export function freshCode(): Pick<Card, 'code' | 'ending'> {
  const code = newCardCode()
  return { code, ending: code.slice(-4) }
}

/** In the caller's transaction. */
export async function issueCard(
  req: PayloadRequest,
  terms: Pick<Card, 'kind' | 'amount' | 'currency' | 'order' | 'note'>,
  cause: Cause,
): Promise<Card> {
  const card = { ...terms, ...freshCode(), _id: newId(), createdAt: new Date() }
  await insertCard(req, { ...card, balance: 0 })
  await moveCredit(req, card._id, terms.amount, cause)
  return { ...card, balance: terms.amount }
}

/** The card of a typed code, if it can pay in this currency. A shopper's misses are counted. */
export async function findSpendable(
  req: PayloadRequest,
  typed: string,
  currency: string,
): Promise<Card> {
  const find = (): Promise<Card | null> => findCardByCode(req, readCardCode(typed))
  const card = await (can(req.user, 'sales') ? find() : limitMisses(req, 'giftCard', find))
  if (!card) throw cardRefusal('giftCard.unknown')
  if (card.cancelledAt) throw cardRefusal('giftCard.cancelled')
  if (card.currency !== currency) throw cardRefusal('giftCard.currency')
  if (card.balance === 0) throw cardRefusal('giftCard.empty')
  return card
}

export interface Credit {
  card: Card
  amount: number
}

/** The card that a purchase names, if it names one. Only the purchase's transaction takes from it. */
export async function findCredit(
  req: PayloadRequest,
  asked: { code: string; amount: number } | null | undefined,
  currency: string,
): Promise<Credit | null> {
  return asked
    ? { card: await findSpendable(req, asked.code, currency), amount: asked.amount }
    : null
}
