import { displayPhone } from '@vitrina/shared/people/phone-links'
import type { PayloadRequest, TaskConfig } from 'payload'
import type { Email } from '../../platform/mail/email'
import { oneLine, renderEmail } from '../../platform/mail/render-email'
import { environment } from '../../platform/process/environment'
import { readSettings } from './read-settings'

/** Given as a bare string, an address with a comma would be read as a list of them. */
function oneRecipient(address: string): { name: string; address: string } {
  return { name: '', address: oneLine(address) }
}

export async function sendEmail(req: PayloadRequest, email: Email): Promise<void> {
  const shop = await readSettings(req, email.locale)
  const details = [shop.address, shop.phone && displayPhone(shop.phone), shop.email]
  const replyTo = email.replyTo || shop.email
  await req.payload.sendEmail({
    // Quoted here, because Payload's adapter joins a name and an address without quoting.
    from: `"${oneLine(shop.name).replace(/["\\]/g, '\\$&')}" <${environment.mailFrom}>`,
    to: oneRecipient(email.to),
    replyTo: replyTo ? oneRecipient(replyTo) : undefined,
    headers: { 'Auto-Submitted': 'auto-generated', 'Content-Language': email.locale },
    ...renderEmail(email, {
      name: shop.name,
      url: environment.publicUrl,
      details: details.flatMap((detail) => detail || []),
    }),
  })
}

export const sendEmailTask: TaskConfig<{ input: Email; output: object }> = {
  slug: 'sendEmail',
  handler: async ({ input, req }) => {
    await sendEmail(req, input)
    return { output: {} }
  },
}
