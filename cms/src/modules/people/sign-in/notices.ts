import type { MessageValues } from '@vitrina/shared/i18n/translate'
import type { CollectionBeforeChangeHook, PayloadRequest } from 'payload'
import type { User } from '../../../payload-types'
import { languageOf, say } from '../../../platform/http/language'
import { queueEmail } from '../../../platform/mail/queue-email'

type Change = 'password' | 'email' | 'linked' | 'unlinked' | 'secondStep'

/** Tells a person that a way into their account has changed, in case it was not them. */
export function sendNotice(
  req: PayloadRequest,
  to: string,
  change: Change,
  values?: MessageValues,
): Promise<void> {
  const locale = languageOf(req)
  // The address that was replaced can no longer reset the password.
  const remedy = change === 'email' ? 'contact' : 'reset'
  const url = `/${locale}/${remedy === 'reset' ? 'account/forgot-password' : 'contact'}`
  return queueEmail(req, {
    ...{ to, locale },
    subject: say(req, `email.changed.${change}.subject`),
    blocks: [
      { type: 'paragraph', text: say(req, `email.changed.${change}.body`, values) },
      { type: 'paragraph', text: say(req, `email.changed.${remedy}`) },
      { type: 'button', label: say(req, `email.changed.${remedy}.button`), url },
    ],
  })
}

/** A hook, so that it holds for /cms, REST, GraphQL and the command line too. */
export const noticeChanges: CollectionBeforeChangeHook<User> = async (hook) => {
  const { context, data, operation, originalDoc: before, req } = hook
  if (operation !== 'update' || !before || context.isInvitation) return data
  const email = data.email ?? before.email
  if (email !== before.email) await sendNotice(req, before.email, 'email')
  if (data.password) await sendNotice(req, email, 'password')
  return data
}
