import { translate } from '@vitrina/shared/i18n/translate'
import type { SignUpPlace } from '@vitrina/shared/people/customer-views'
import { DAY_MS, MINUTE_MS } from '@vitrina/shared/platform/durations'
import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../../platform/database/transaction'
import { languageOf, say } from '../../../platform/http/language'
import { Refusal } from '../../../platform/http/refusal'
import { inTurn } from '../../../platform/process/in-turn'
import {
  changeCustomer,
  consentOf,
  ensureCustomer,
  findCustomerByEmail,
} from '../../people/store/customers'
import { readSettings } from '../../settings/read-settings'
import { mayWrite, writeLetter } from '../letters/write-letter'
import { findRecipient, noteAsked, noteConfirmed, type Recipient } from '../store/recipients'

// A subscriber is a customer who accepts marketing, so an import, staff and this form keep one list.

const CONFIRM_DAYS = 7
/** Asking again this soon is a second tap, or impatience. */
const REPEAT_MS = 10 * MINUTE_MS

async function isSubscribed(req: PayloadRequest, email: string): Promise<boolean> {
  return Boolean(consentOf((await findCustomerByEmail(req, email)) ?? {})?.accepts)
}

const askedWithin = (recipient: Recipient | null, milliseconds: number): boolean =>
  Date.now() - Number(recipient?.asked?.at ?? 0) < milliseconds

/** Whether or not it writes, whoever asks gets the same answer. */
export function askToConfirm(
  outer: PayloadRequest,
  email: string,
  place: SignUpPlace,
): Promise<void> {
  return inTurn([email], async () => {
    if (await isSubscribed(outer, email)) return
    if (askedWithin(await findRecipient(outer, { _id: email }), REPEAT_MS)) return
    if (!(await mayWrite(outer.payload, 'newsletter', email))) return
    const locale = languageOf(outer)
    await inTransaction(outer, async (req) => {
      await writeLetter(req, {
        ...{ to: email, locale, topic: 'newsletter' },
        subject: say(req, 'email.newsletter.subject'),
        expiresAt: new Date(Date.now() + CONFIRM_DAYS * DAY_MS).toISOString(),
        blocks: (linkTo) => [
          { type: 'paragraph', text: say(req, 'email.newsletter.body', { days: CONFIRM_DAYS }) },
          { type: 'button', label: say(req, 'email.newsletter.button'), url: linkTo('confirm') },
        ],
      })
      await noteAsked(req, email, { at: new Date(), place, locale })
    })
  })
}

/** In a transaction. It records when, where and to which words she agreed. */
export async function confirmNewsletter(req: PayloadRequest, recipient: Recipient): Promise<void> {
  const { _id: email, asked } = recipient
  if (await isSubscribed(req, email)) return
  // Whoever has confirmed once may take back an unsubscribe at any time.
  const isInTime = recipient.hasAnswered || askedWithin(recipient, CONFIRM_DAYS * DAY_MS)
  if (!asked || !isInTime) throw new Refusal('not_found')
  const { name: shop } = await readSettings(req)
  const wording = translate(languageOf(req), 'emails.confirm.help', { shop })
  const marketing = {
    accepts: true,
    at: new Date(),
    source: asked.place,
    locale: asked.locale,
    wording,
  }
  await changeCustomer(req, await ensureCustomer(req, { email, name: email }), { marketing })
  await noteConfirmed(req, email)
}

/** In a transaction. */
export async function leaveNewsletter(req: PayloadRequest, email: string): Promise<void> {
  const customer = await findCustomerByEmail(req, email)
  if (!customer || consentOf(customer)?.accepts === false) return
  await changeCustomer(req, customer._id, {
    marketing: { accepts: false, at: new Date(), source: 'unsubscribed' },
  })
}
