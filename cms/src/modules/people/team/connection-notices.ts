import { DEFAULT_LOCALE } from '@vitrina/shared/i18n/locales'
import { translate, type MessageValues } from '@vitrina/shared/i18n/translate'
import { CONNECTIONS_PATH } from '@vitrina/shared/platform/admin-paths'
import type { PayloadRequest } from 'payload'
import type { Email } from '../../../platform/mail/email'
import { findOwnerEmails } from '../store/users'

/** An email for each owner, which leads to Connections. */
export async function connectionNotices(
  req: PayloadRequest,
  about: 'connection' | 'codeLimit',
  values: MessageValues,
): Promise<Email[]> {
  const locale = DEFAULT_LOCALE
  return (await findOwnerEmails(req)).map((to) => ({
    ...{ to, locale },
    subject: translate(locale, `email.${about}.subject`, values),
    blocks: [
      { type: 'paragraph', text: translate(locale, `email.${about}.body`, values) },
      { type: 'button', label: translate(locale, 'email.connection.open'), url: CONNECTIONS_PATH },
    ],
  }))
}
