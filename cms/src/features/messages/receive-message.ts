import type { ContactMessage } from '@vitrina/shared/contact/contact-schema'
import type { Email } from '@vitrina/shared/email/email'
import { DEFAULT_LOCALE } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/messages/translate'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../lib/language'
import { inTransaction } from '../../lib/transaction'
import type { Message } from '../../payload-types'
import { queueEmail } from '../email/queue-email'
import { shopAddress } from '../email/shop-address'

function noticeOf({ id, name, email, subject, message }: Message, to: string): Email {
  // The shop reads this, whatever language the visitor was browsing in.
  const locale = DEFAULT_LOCALE
  const facts = [
    { label: translate(locale, 'contact.name'), value: name },
    { label: translate(locale, 'contact.email'), value: email },
  ]
  return {
    to,
    locale,
    replyTo: email,
    subject: translate(locale, 'email.contact.subject', { subject }),
    blocks: [
      { type: 'facts', facts },
      { type: 'paragraph', text: message },
      {
        type: 'button',
        label: translate(locale, 'email.contact.open'),
        url: `/admin/messages?open=${id}`,
      },
      { type: 'note', text: translate(locale, 'email.contact.reply') },
    ],
  }
}

/** The sender gets no copy: anyone could use that to send their words to a stranger. */
export async function receiveMessage(
  outer: PayloadRequest,
  { fax, ...written }: ContactMessage,
): Promise<void> {
  if (fax) return
  const data = { ...written, locale: languageOf(outer) }
  const to = await shopAddress(outer)
  await inTransaction(outer, async (req) => {
    const message = await req.payload.create({ collection: 'messages', data, req })
    if (to) await queueEmail(req, noticeOf(message, to))
  })
}
