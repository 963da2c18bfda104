import { nodemailerAdapter } from '@payloadcms/email-nodemailer'
import type { Config } from 'payload'
import { environment } from '../../lib/environment'
import { mailboxAdapter } from './mailbox'

/** Nodemailer would wait up to ten minutes for a server that has gone quiet. */
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 60_000 }

function withTimeouts(smtpUrl: string): string {
  const url = new URL(smtpUrl)
  for (const [name, milliseconds] of Object.entries(TIMEOUTS)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(milliseconds))
  }
  return url.href
}

export function emailAdapter(): Config['email'] {
  if (!environment.smtpUrl) return mailboxAdapter
  return nodemailerAdapter({
    defaultFromAddress: environment.mailFrom,
    defaultFromName: '',
    transportOptions: { url: withTimeouts(environment.smtpUrl) },
    // The shop starts, and sells, while its mail server is away.
    skipVerify: true,
  })
}
