import type { Email } from '@vitrina/shared/email/email'
import { DEFAULT_LOCALE } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/messages/translate'
import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../lib/transaction'
import type { Message } from '../../payload-types'
import { queueEmail } from '../email/queue-email'

function answerTo(message: Message, text: string): Email {
  const locale = message.locale ?? DEFAULT_LOCALE
  return {
    to: message.email,
    locale,
    subject: translate(locale, 'email.answer.subject', { subject: message.subject }),
    blocks: [
      { type: 'paragraph', text },
      { type: 'heading', text: translate(locale, 'email.answer.yours') },
      { type: 'note', text: message.message },
    ],
  }
}

/** Sending the last reply again, as after a lost answer, sends no second email. */
export function answerMessage(outer: PayloadRequest, id: string, text: string): Promise<Message> {
  return inTransaction(outer, async (req) => {
    const message = await req.payload.findByID({ collection: 'messages', id, req })
    const replies = [...(message.replies ?? [])]
    if (replies.at(-1)?.text !== text) {
      replies.push({ text, by: req.user?.email ?? '', sentAt: new Date().toISOString() })
      await queueEmail(req, answerTo(message, text))
    }
    return req.payload.update({ collection: 'messages', id, data: { replies, handled: true }, req })
  })
}
