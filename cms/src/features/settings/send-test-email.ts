import type { Email } from '@vitrina/shared/email/email'
import type { TestEmailResult } from '@vitrina/shared/settings/staff-views'
import type { PayloadRequest } from 'payload'
import { environment } from '../../lib/environment'
import { languageOf, say } from '../../lib/language'
import { orNotFound } from '../../lib/refusal'
import { sendEmail } from '../email/send-email'
import { shopAddress } from '../email/shop-address'

/** Sent at once and not queued, so that the owner learns what came of it. */
export async function sendTestEmail(req: PayloadRequest): Promise<TestEmailResult> {
  const to = orNotFound(await shopAddress(req))
  const email: Email = {
    to,
    locale: languageOf(req),
    subject: say(req, 'settings.testEmail.subject'),
    blocks: [{ type: 'paragraph', text: say(req, 'settings.testEmail.text') }],
  }
  try {
    await sendEmail(req, email)
    return { outcome: environment.smtpUrl ? 'smtp' : 'mailbox', to }
  } catch (error) {
    req.payload.logger.warn({ err: error, msg: 'The test email failed' })
    return { outcome: 'failed', to, reason: error instanceof Error ? error.message : undefined }
  }
}
