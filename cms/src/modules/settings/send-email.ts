import { displayPhone } from '@vitrina/shared/people/phone-links'
import { isRecord } from '@vitrina/shared/platform/is-record'
import { JobCancelledError, type PayloadRequest, type TaskConfig } from 'payload'
import { personOf, type Email, type EmailLook } from '../../platform/mail/email'
import { findMailServer, type MailServer } from '../../platform/mail/mail-server'
import { deliver, type OutgoingEmail } from '../../platform/mail/mailbox'
import { oneLine, renderEmail } from '../../platform/mail/render-email'
import { environment } from '../../platform/process/environment'
import { registered, type Task } from '../../platform/registry/module'
import { readSettings } from './read-settings'

declare module '../../platform/registry/module' {
  interface Module {
    /** After each try of a queued email. One that only reached the shop's mailbox was not sent. */
    onEmailTried?: ((req: PayloadRequest, email: Email, wasSent: boolean) => Promise<void>)[]
    /** Before each try. An email that waited for its server may have become unwanted. */
    isEmailUnwanted?: ((req: PayloadRequest, email: Email) => Promise<boolean>)[]
    /** Only one module gives it. */
    emailLook?: ((req: PayloadRequest) => Promise<EmailLook>)[]
  }
}

/** Given as a bare string, an address with a comma would be read as a list of them. */
function oneRecipient(address: string): { name: string; address: string } {
  return { name: '', address: oneLine(address) }
}

/** RFC 8058's one click. */
function unsubscribeHeaders({ unsubscribe }: Email): Record<string, string> {
  if (!unsubscribe) return {}
  return {
    'List-Unsubscribe': `<${environment.publicUrl}${unsubscribe}>`,
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  }
}

export async function sendEmail(
  req: PayloadRequest,
  email: Email,
  server: MailServer | null,
): Promise<void> {
  const shop = await readSettings(req, email.locale)
  const [readLook] = registered(req.payload, 'emailLook')
  if (!readLook) throw new Error('No module gives emails their look')
  const details = [shop.address, shop.phone && displayPhone(shop.phone), shop.email]
  const replyTo = email.replyTo || shop.email
  const outgoing: OutgoingEmail = {
    from: { name: oneLine(shop.name), address: server?.from ?? '' },
    to: oneRecipient(email.to),
    replyTo: replyTo ? oneRecipient(replyTo) : undefined,
    person: personOf(email),
    headers: {
      'Auto-Submitted': 'auto-generated',
      'Content-Language': email.locale,
      ...unsubscribeHeaders(email),
    },
    ...renderEmail(email, {
      name: shop.name,
      url: environment.publicUrl,
      details: details.flatMap((detail) => detail || []),
      look: await readLook(req),
    }),
  }
  await deliver(req.payload, server, outgoing)
}

/** In SMTP a 4xx asks for another try, and a 5xx says that the same request will fail again. */
function isRefusedForGood(error: unknown): error is Error {
  return isRecord(error) && Number(error.responseCode) >= 500
}

async function reportTry(req: PayloadRequest, email: Email, wasSent: boolean): Promise<void> {
  for (const report of registered(req.payload, 'onEmailTried')) await report(req, email, wasSent)
}

export const sendEmailTask: TaskConfig<{ input: Email; output: object }> &
  Pick<Task, 'keepsFailed'> = {
  slug: 'sendEmail',
  keepsFailed: true,
  handler: async ({ input, req }) => {
    for (const isUnwanted of registered(req.payload, 'isEmailUnwanted'))
      if (await isUnwanted(req, input)) return { output: {} }
    const server = await findMailServer(req.payload)
    try {
      await sendEmail(req, input, server)
    } catch (error) {
      await reportTry(req, input, false)
      throw isRefusedForGood(error) ? new JobCancelledError(error.message) : error
    }
    await reportTry(req, input, server !== null)
    return { output: {} }
  },
}
