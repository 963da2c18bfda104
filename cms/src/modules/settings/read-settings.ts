import type { Locale } from '@vitrina/shared/i18n/locales'
import type { ShippingRates } from '@vitrina/shared/sales/delivery'
import type { BankDetails } from '@vitrina/shared/sales/order-views'
import type { PayloadRequest } from 'payload'
import type { Setting } from '../../payload-types'
import { languageOf } from '../../platform/http/language'

export function readSettings(
  req: PayloadRequest,
  locale: Locale = languageOf(req),
): Promise<Setting> {
  return req.payload.findGlobal({
    slug: 'settings',
    locale,
    depth: 0,
    req: { transactionID: req.transactionID },
  })
}

export function shippingRates({ shipping }: Setting): ShippingRates {
  return {
    standard: shipping.standard.price,
    express: shipping.express.price,
    freeAbove: shipping.freeAbove ?? null,
  }
}

export function bankDetails({ payment }: Setting): BankDetails | null {
  const { bank, holder, clabe } = payment.transfer
  return clabe ? { bank: bank ?? '', holder: holder ?? '', clabe } : null
}
