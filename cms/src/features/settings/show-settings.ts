import { inEachLocale, type Locale } from '@vitrina/shared/i18n/locales'
import type { DeliveryMethod } from '@vitrina/shared/orders/delivery'
import type { SettingsValues, StaffSettings } from '@vitrina/shared/settings/staff-views'
import type { PayloadRequest } from 'payload'
import { environment } from '../../lib/environment'
import type { Setting } from '../../payload-types'
import { showBackups } from '../backups/show-backups'
import { shopAddress } from '../email/shop-address'
import { offeredPayments, ORDINARY_TOTAL } from '../orders/offered-payments'
import { isConfigured } from '../payments/configured-providers'

function methodOf({
  enabled,
  holdHours,
}: Setting['payment']['inStore']): SettingsValues['payment']['inStore'] {
  return { enabled: Boolean(enabled), holdHours }
}

function paymentOf({ payment }: Setting): SettingsValues['payment'] {
  const { transfer, card } = payment
  return {
    transfer: {
      ...methodOf(transfer),
      bank: transfer.bank ?? '',
      holder: transfer.holder ?? '',
      clabe: transfer.clabe || null,
    },
    inStore: methodOf(payment.inStore),
    whatsapp: methodOf(payment.whatsapp),
    card: {
      ...methodOf(card),
      applePay: Boolean(card.applePay),
      googlePay: Boolean(card.googlePay),
    },
    oxxo: methodOf(payment.oxxo),
    paypal: methodOf(payment.paypal),
  }
}

function valuesOf(byLanguage: Record<Locale, Setting>): SettingsValues {
  const settings = byLanguage.es
  const { shipping, notifications, backups } = settings
  const texts = (pick: (each: Setting) => string | null | undefined): Record<Locale, string> =>
    inEachLocale((locale) => pick(byLanguage[locale]) ?? '')
  const delivery = (method: DeliveryMethod): SettingsValues['shipping']['pickup'] => ({
    enabled: Boolean(shipping[method]?.enabled),
    estimate: texts((each) => each.shipping[method]?.estimate),
  })
  return {
    general: {
      name: settings.name,
      description: texts((each) => each.description),
      email: settings.email || null,
      phone: settings.phone || null,
      whatsapp: settings.whatsapp || null,
      address: settings.address ?? '',
      hours: texts((each) => each.hours),
      currency: settings.currency,
      taxRate: settings.taxRate,
      timeZone: settings.timeZone,
      demo: Boolean(settings.demo),
    },
    shipping: {
      pickup: delivery('pickup'),
      standard: { ...delivery('standard'), price: shipping.standard.price },
      express: { ...delivery('express'), price: shipping.express.price },
      freeAbove: shipping.freeAbove ?? null,
    },
    payment: paymentOf(settings),
    notifications: {
      newOrder: Boolean(notifications?.newOrder),
      paymentConfirmed: Boolean(notifications?.paymentConfirmed),
      orderShipped: Boolean(notifications?.orderShipped),
      lowStock: Boolean(notifications?.lowStock),
      outOfStock: Boolean(notifications?.outOfStock),
    },
    backups: { daily: Boolean(backups.daily), keep: backups.keep },
  }
}

export async function showSettings(req: PayloadRequest): Promise<StaffSettings> {
  const asWritten = (locale: Locale): Promise<Setting> =>
    req.payload.findGlobal({ slug: 'settings', locale, fallbackLocale: false, depth: 0 })
  const [es, en] = await Promise.all([asWritten('es'), asWritten('en')])
  return {
    values: valuesOf({ es, en }),
    offeredPayments: offeredPayments(es, {
      total: ORDINARY_TOTAL,
      currency: es.currency,
      delivery: es.shipping.pickup?.enabled ? 'pickup' : 'standard',
    }),
    providers: (['stripe', 'paypal'] as const).map((name) => ({
      name,
      connected: isConfigured(name),
      webhookUrl: `${environment.publicUrl}/api/webhooks/${name}`,
    })),
    noticesTo: (await shopAddress(req, es)) ?? '',
    usesSmtp: Boolean(environment.smtpUrl),
    backups: await showBackups(req.payload, es),
  }
}
