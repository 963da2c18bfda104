import { LINK_HOURS, type LinkPurpose } from '@vitrina/shared/people/account-views'
import { HOUR_MS } from '@vitrina/shared/platform/durations'
import type { PayloadRequest } from 'payload'
import { languageOf, say } from '../../../platform/http/language'
import { orNotFound, Refusal } from '../../../platform/http/refusal'
import { queueEmail } from '../../../platform/mail/queue-email'
import { environment } from '../../../platform/process/environment'
import { addLink, findLiveLink, revokeLinks, type AccountLink } from '../store/links'
import { hashOf, newToken } from './tokens'

const PAGES: Record<LinkPurpose, string> = { verify: 'verify', reset: 'reset-password' }

/** Earlier links keep working, or a stranger could spoil each one by asking for the next. */
export async function issueLink(
  req: PayloadRequest,
  purpose: LinkPurpose,
  email: string,
  hours = LINK_HOURS[purpose],
): Promise<{ url: string; expiresAt: string }> {
  const token = newToken()
  const expiresAt = new Date(Date.now() + hours * HOUR_MS)
  await addLink(req, { _id: hashOf(token), purpose, email, expiresAt })
  const url = `${environment.publicUrl}/${languageOf(req)}/account/${PAGES[purpose]}?token=${token}`
  return { url, expiresAt: expiresAt.toISOString() }
}

export async function findLink(req: PayloadRequest, token: string): Promise<AccountLink> {
  return orNotFound(await findLiveLink(req, hashOf(token)))
}

/** Gives the address that the link went to, and ends all its links. Call it in a transaction. */
export async function spendLink(
  req: PayloadRequest,
  purpose: LinkPurpose,
  token: string,
): Promise<string> {
  const link = await findLink(req, token)
  if (link.purpose !== purpose) throw new Refusal('not_found')
  await revokeLinks(req, link.email)
  return link.email
}

/** `registered` answers a sign-up with an address that already has an account. */
type Occasion = 'verify' | 'registered' | 'reset'

export async function emailLink(
  req: PayloadRequest,
  occasion: Occasion,
  to: string,
): Promise<void> {
  const purpose = occasion === 'verify' ? 'verify' : 'reset'
  const { url, expiresAt } = await issueLink(req, purpose, to)
  await queueEmail(req, {
    to,
    expiresAt,
    locale: languageOf(req),
    subject: say(req, `email.${occasion}.subject`),
    blocks: [
      { type: 'paragraph', text: say(req, `email.${occasion}.body`) },
      { type: 'button', label: say(req, `email.${purpose}.button`), url },
      { type: 'note', text: say(req, 'email.link.note', { hours: LINK_HOURS[purpose] }) },
    ],
  })
}
