import { DEFAULT_LOCALE } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import {
  connectionChangeSchema,
  connectionSchema,
  type ConnectionChange,
  type ConnectionEvent,
  type ConnectionName,
  type ConnectionProblem,
  type FieldName,
} from '@vitrina/shared/settings/connections'
import type { PayloadRequest } from 'payload'
import { signedInUser } from '../../modules/people/sign-in/find-user'
import { confirmPassword } from '../../modules/people/sign-in/passwords'
import { connectionNotices } from '../../modules/people/team/connection-notices'
import { sendEmail } from '../../modules/settings/send-email'
import { logActivity } from '../../platform/activity/activity-log'
import {
  readConnections,
  sealConnection,
  type SavedConnection,
} from '../../platform/connections/saved-connections'
import { replaceConnection, type StoredConnection } from '../../platform/connections/store'
import { databaseOf } from '../../platform/database/connection'
import { inTransaction } from '../../platform/database/transaction'
import { invalidField, Refusal } from '../../platform/http/refusal'
import { parse } from '../../platform/http/request-input'
import type { Email } from '../../platform/mail/email'
import { mailServerOf } from '../../platform/mail/mail-server'
import { queueEmails } from '../../platform/mail/queue-email'
import { checkConnection } from './check-connection'
import { findOpenOrders, isSetByVariables } from './show-connections'

const AT_FAULT: Partial<Record<ConnectionProblem, FieldName>> = {
  webhookId: 'webhookId',
  login: 'password',
  server: 'host',
  tls: 'security',
  issuer: 'issuer',
  serviceSid: 'serviceSid',
}

async function findChangeable(
  { payload }: PayloadRequest,
  name: ConnectionName,
): Promise<SavedConnection | undefined> {
  if (isSetByVariables(name))
    throw new Refusal('not_allowed', { fields: { connection: 'connection.byVariables' } })
  return (await readConnections(databaseOf(payload)))[name]
}

/** Another account's keys can't see those payments, so their money would go unrecorded. */
async function warnOfOpenPayments(
  { payload }: PayloadRequest,
  name: ConnectionName,
  { despiteOpenPayments }: ConnectionChange,
): Promise<void> {
  if (despiteOpenPayments || (await findOpenOrders(payload, name)).length === 0) return
  const fields = { despiteOpenPayments: 'connection.open.required' } as const
  throw new Refusal('payment_pending', { fields })
}

async function noticesOf(
  req: PayloadRequest,
  name: ConnectionName,
  event: ConnectionEvent,
): Promise<Email[]> {
  const by = signedInUser(req).email
  const values = { by, event, service: translate(DEFAULT_LOCALE, `connection.${name}`) }
  return (await connectionNotices(req, 'connection', values)).filter(({ to }) => to !== by)
}

/** Gives the notices that it queued for the other admins. */
function store(
  outer: PayloadRequest,
  name: ConnectionName,
  next: Pick<StoredConnection, 'sealed' | 'isTest'> | null,
  { seen }: ConnectionChange,
): Promise<Email[]> {
  return inTransaction(outer, async (req) => {
    const signed = next && { ...next, at: new Date(), by: signedInUser(req).email }
    const last = await replaceConnection(req, name, signed)
    if (!last && !next) return []
    if (seen !== undefined && seen !== (last?.at.toISOString() ?? null))
      throw new Refusal('edited_meanwhile')

    const event = !next ? 'disconnected' : last ? 'changed' : 'connected'
    await logActivity(req, {
      kind: 'connection',
      subject: '',
      changes: [{ what: event, to: name }],
    })
    const notices = await noticesOf(req, name, event)
    await queueEmails(req, notices)
    return notices
  })
}

/** Only what has just worked is saved, so a slip can't stop a shop that was selling. */
export async function connect(
  req: PayloadRequest,
  name: ConnectionName,
  body: unknown,
): Promise<void> {
  const saved = await findChangeable(req, name)
  const schema = connectionSchema(name, saved?.values)
  const [values, change] = [parse(schema, body), parse(connectionChangeSchema, body)]
  await confirmPassword(req, change.currentPassword)
  if (saved?.values && JSON.stringify(values) !== JSON.stringify(saved.values))
    await warnOfOpenPayments(req, name, change)

  const { problem, isTest = false } = await checkConnection(req.payload, name, values)
  if (problem)
    throw invalidField(AT_FAULT[problem] ?? 'connection', `connection.problem.${problem}`)
  await store(req, name, { sealed: sealConnection(name, values), isTest }, change)
}

export async function disconnect(
  req: PayloadRequest,
  name: ConnectionName,
  body: unknown,
): Promise<void> {
  const saved = await findChangeable(req, name)
  const change = parse(connectionChangeSchema, body)
  await confirmPassword(req, change.currentPassword)
  if (saved?.values) await warnOfOpenPayments(req, name, change)
  const notices = await store(req, name, null, change)

  // Queued, these only reach the mailbox now, so the server that is leaving takes them too.
  const server = name === 'mail' && mailServerOf(saved?.values)
  if (server) await Promise.allSettled(notices.map((notice) => sendEmail(req, notice, server)))
}
