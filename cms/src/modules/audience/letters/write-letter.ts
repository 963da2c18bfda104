import { linkPath, type LinkAction, type Topic } from '@vitrina/shared/audience/email-links'
import { translate } from '@vitrina/shared/i18n/translate'
import type { Payload, PayloadRequest } from 'payload'
import { takeShare } from '../../../platform/limits/rate-limit'
import type { Email, EmailBlock } from '../../../platform/mail/email'
import { queueEmail } from '../../../platform/mail/queue-email'
import { ensureRecipient } from '../store/recipients'

// Anyone can type anyone's address into these forms. So their emails hold nothing that was typed,
// and an inbox gets only so many of each.

/** `ana+1@` and `ana+2@` reach one inbox, and Gmail ignores dots too. */
export function inboxOf(email: string): string {
  const [name = '', domain = ''] = email.replace(/\+.*@/, '@').split('@')
  return /^(gmail|googlemail)\.com$/.test(domain)
    ? `${name.replaceAll('.', '')}@gmail.com`
    : `${name}@${domain}`
}

/** Counts one more. Ask outside a transaction, which may run twice. */
export function mayWrite(payload: Payload, topic: Topic, email: string): Promise<boolean> {
  return takeShare(payload, `${topic}Email`, inboxOf(email))
}

interface Letter extends Pick<Email, 'to' | 'locale' | 'subject' | 'expiresAt'> {
  topic: Topic
  /** `linkTo` gives a page that acts for this reader. */
  blocks: (linkTo: (action: LinkAction) => string) => EmailBlock[]
}

/** In the caller's transaction, with the link and the headers that stop its kind. */
export async function writeLetter(
  req: PayloadRequest,
  { blocks, ...letter }: Letter,
): Promise<void> {
  const { to, locale, topic } = letter
  const { token } = await ensureRecipient(req, to)
  const linkTo = (action: LinkAction): string => `/${locale}${linkPath(action, token)}`
  await queueEmail(req, {
    ...letter,
    unsubscribe: `/api/shop${linkPath(`stop-${topic}`, token)}`,
    blocks: [
      ...blocks(linkTo),
      { type: 'note', text: translate(locale, `email.${topic}.why`) },
      {
        type: 'button',
        isSecondary: true,
        label: translate(locale, `email.${topic}.stop`),
        url: linkTo(`stop-${topic}`),
      },
    ],
  })
}
