import { LINK_HOURS } from '@vitrina/shared/accounts/account-views'
import type { PayloadRequest } from 'payload'
import { languageOf, say } from '../../lib/language'
import { queueEmail } from '../email/queue-email'
import { issueLink } from './links'

/** `registered` answers a sign-up with an address that already has an account. */
type Occasion = 'verify' | 'registered' | 'reset'

export async function emailLink(
  req: PayloadRequest,
  occasion: Occasion,
  to: string,
): Promise<void> {
  const purpose = occasion === 'verify' ? 'verify' : 'reset'
  const url = await issueLink(req, purpose, to)
  await queueEmail(req, {
    to,
    locale: languageOf(req),
    subject: say(req, `email.${occasion}.subject`),
    blocks: [
      { type: 'paragraph', text: say(req, `email.${occasion}.body`) },
      { type: 'button', label: say(req, `email.${purpose}.button`), url },
      { type: 'note', text: say(req, 'email.link.note', { hours: LINK_HOURS[purpose] }) },
    ],
  })
}
