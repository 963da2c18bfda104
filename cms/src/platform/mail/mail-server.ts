import { unescape } from 'node:querystring'
import { asRecord } from '@vitrina/shared/platform/is-record'
import type { ConnectionCheck, MailValues } from '@vitrina/shared/settings/connections'
import { createTransport, type SMTPTransportOptions } from 'nodemailer'
import type { Payload, SendEmailOptions } from 'payload'
import { savedConnections } from '../connections/saved-connections'
import { environment } from '../process/environment'

export interface MailServer {
  from: string
  password: string
  options: SMTPTransportOptions
}

/** Nodemailer would wait up to ten minutes for a server that has gone quiet. */
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 60_000 }
/** An admin is waiting for the answer. */
const CHECK_MS = 10_000

function fromVariables(): MailServer {
  const url = new URL(environment.smtpUrl)
  for (const [name, milliseconds] of Object.entries(TIMEOUTS)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(milliseconds))
  }
  const password = unescape(url.password)
  return { from: environment.mailFrom, password, options: { url: url.href } }
}

/** Always over TLS, since the password goes with each email. */
function fromSettings(values: Record<string, string>): MailServer {
  const { host, port, security, user, password, from } = values as MailValues
  const encryption = { secure: security === 'tls', requireTLS: true }
  const auth = { user, pass: password }
  return { from, password, options: { host, port: Number(port), auth, ...encryption, ...TIMEOUTS } }
}

/** The variables win over Settings. Null while email only lands in the mailbox. */
export function mailServerOf(saved?: Record<string, string> | null): MailServer | null {
  if (environment.smtpUrl) return fromVariables()
  return saved ? fromSettings(saved) : null
}

export async function findMailServer(payload: Payload): Promise<MailServer | null> {
  return mailServerOf((await savedConnections(payload)).mail?.values)
}

export async function hasMailServer(payload: Payload): Promise<boolean> {
  return (await findMailServer(payload)) !== null
}

export async function sendThrough(server: MailServer, email: SendEmailOptions): Promise<void> {
  try {
    await createTransport(server.options).sendMail(email)
  } catch (error) {
    // The server's words are shown to staff, and it may repeat what it was told.
    if (error instanceof Error && server.password)
      error.message = error.message.replaceAll(server.password, '[hidden]')
    throw error
  }
}

/** Connects and signs in, and sends nothing. */
export async function checkMailServer({ options }: MailServer): Promise<ConnectionCheck> {
  try {
    await createTransport({ ...options, socketTimeout: CHECK_MS }).verify()
    return {}
  } catch (error) {
    const { code, syscall } = asRecord(error)
    if (code === 'EAUTH') return { problem: 'login' }
    // A socket that fails with no system call to blame has failed in its handshake.
    const isHandshake = code === 'ETLS' || (code === 'ESOCKET' && !syscall)
    return { problem: isHandshake ? 'tls' : 'server' }
  }
}
