import { nodemailerAdapter, type NodemailerAdapterArgs } from '@payloadcms/email-nodemailer'
import type { Config } from 'payload'
import { environment } from '../process/environment'
import { mailboxAdapter } from './mailbox'

/** Nodemailer takes a `url`, which the adapter's type leaves out. */
type TransportOptions = NodemailerAdapterArgs['transportOptions'] & { url: string }

/** Nodemailer would wait up to ten minutes for a server that has gone quiet. */
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 60_000 }

function transportOptions(smtpUrl: string): TransportOptions {
  const url = new URL(smtpUrl)
  for (const [name, milliseconds] of Object.entries(TIMEOUTS)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(milliseconds))
  }
  return { url: url.href }
}

export function emailAdapter(): Config['email'] {
  if (!environment.smtpUrl) return mailboxAdapter
  return nodemailerAdapter({
    defaultFromAddress: environment.mailFrom,
    defaultFromName: '',
    transportOptions: transportOptions(environment.smtpUrl),
    // The shop starts, and sells, while its mail server is away.
    skipVerify: true,
  })
}
