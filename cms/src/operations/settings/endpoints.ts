import type { StaffSettings, TestEmailResult } from '@vitrina/shared/operations/settings-views'
import { PROVIDER_NAMES } from '@vitrina/shared/sales/payment-providers'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { shopAddress } from '../../modules/people/team/shop-address'
import { webhookUrl } from '../../modules/sales/payments/webhooks'
import { offeredPayments, ORDINARY_TOTAL } from '../../modules/sales/pricing/offered-payments'
import { connectedProviders } from '../../modules/sales/providers/configured-providers'
import { sendEmail } from '../../modules/settings/send-email'
import { readAsWritten, saveSettings, settingsValues } from '../../modules/settings/settings-values'
import { endpoint } from '../../platform/http/endpoint'
import { languageOf, say } from '../../platform/http/language'
import { orNotFound } from '../../platform/http/refusal'
import { readBody } from '../../platform/http/request-input'
import type { Email } from '../../platform/mail/email'
import { findMailServer, hasMailServer } from '../../platform/mail/mail-server'
import { showBackups } from '../backups/daily-backup'

async function showSettings(req: PayloadRequest): Promise<StaffSettings> {
  const written = await readAsWritten(req)
  const { es } = written
  const connected = await connectedProviders(req.payload)
  return {
    values: settingsValues(written),
    offeredPayments: await offeredPayments(req, es, {
      total: ORDINARY_TOTAL,
      currency: es.currency,
      delivery: es.shipping.pickup?.enabled ? 'pickup' : 'standard',
    }),
    providers: PROVIDER_NAMES.map((name) => ({
      name,
      connected: connected.includes(name),
      webhookUrl: webhookUrl(name),
    })),
    noticesTo: (await shopAddress(req, es)) ?? '',
    usesSmtp: await hasMailServer(req.payload),
    backups: await showBackups(req.payload, es),
  }
}

async function changeSettings(req: PayloadRequest): Promise<StaffSettings> {
  await saveSettings(req, await readBody(req, z.unknown()))
  return showSettings(req)
}

/** Sent at once and not queued, so that the owner learns what came of it. */
async function sendTestEmail(req: PayloadRequest): Promise<TestEmailResult> {
  const to = orNotFound(await shopAddress(req))
  const email: Email = {
    to,
    locale: languageOf(req),
    subject: say(req, 'settings.testEmail.subject'),
    blocks: [{ type: 'paragraph', text: say(req, 'settings.testEmail.text') }],
  }
  const server = await findMailServer(req.payload)
  try {
    await sendEmail(req, email, server)
    return { outcome: server ? 'smtp' : 'mailbox', to }
  } catch (error) {
    req.payload.logger.warn({ err: error, msg: 'The test email failed' })
    return { outcome: 'failed', to, reason: error instanceof Error ? error.message : undefined }
  }
}

export const settingsEndpoints = [
  endpoint({ method: 'get', path: '/staff/settings', access: 'settings', handle: showSettings }),
  endpoint({
    method: 'patch',
    path: '/staff/settings',
    access: 'settings',
    handle: changeSettings,
  }),
  endpoint({
    method: 'post',
    path: '/staff/settings/test-email',
    access: 'settings',
    handle: sendTestEmail,
  }),
]
