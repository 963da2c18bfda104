import { DEFAULT_LOCALE } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import type { ContactMessage } from '@vitrina/shared/people/inbox-schema'
import { adminMessagePath } from '@vitrina/shared/platform/admin-paths'
import type { PayloadRequest } from 'payload'
import type { Message } from '../../../payload-types'
import { inTransaction } from '../../../platform/database/transaction'
import { languageOf } from '../../../platform/http/language'
import type { Email } from '../../../platform/mail/email'
import { dropFailedEmails } from '../../../platform/mail/failed-emails'
import { hasMailServer } from '../../../platform/mail/mail-server'
import { queueEmail } from '../../../platform/mail/queue-email'
import { queuePush } from '../../../platform/push/send-push'
import { markReply } from '../store/inbox'
import { shopAddress } from '../team/shop-address'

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
        url: adminMessagePath(id),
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
    await queuePush(req, {
      kind: 'message',
      path: adminMessagePath(message.id),
      write: (locale) => ({
        title: translate(locale, 'push.message.title'),
        body: translate(locale, 'push.message.body'),
      }),
    })
  })
}

function answerTo(
  message: Message,
  { text, sentAt }: { text: string; sentAt: string },
): Email & { about: string } {
  const locale = message.locale ?? DEFAULT_LOCALE
  return {
    to: message.email,
    about: adminMessagePath(message.id),
    reply: { message: message.id, sentAt },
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
    const [last, unsent] = [replies.at(-1), !(await hasMailServer(req.payload))]
    const isRepeat = last?.text === text
    if (!isRepeat || (last.unsent && !unsent)) {
      if (isRepeat) await dropFailedEmails(req, answerTo(message, last))
      const reply = { text, by: req.user?.email ?? '', sentAt: new Date().toISOString(), unsent }
      replies.push(reply)
      await queueEmail(req, answerTo(message, reply))
    }
    return req.payload.update({ collection: 'messages', id, data: { replies, handled: true }, req })
  })
}

/** The reply keeps its own mark, since its failed email may be discarded. */
export async function noteReplyTried(
  { payload }: PayloadRequest,
  { reply }: Email,
  wasSent: boolean,
): Promise<void> {
  if (reply) await markReply(payload, { ...reply, unsent: !wasSent })
}
