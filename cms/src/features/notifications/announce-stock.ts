import type { EmailBlock } from '@vitrina/shared/email/email'
import { DEFAULT_LOCALE, textIn } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/messages/translate'
import { LOW_STOCK } from '@vitrina/shared/stock/stock-status'
import type { PayloadRequest } from 'payload'
import { sessionOf } from '../../lib/transaction'
import { queueEmail } from '../email/queue-email'
import { shopAddress } from '../email/shop-address'
import { listings, type ListedVariant, type Listing } from '../listings/listing'
import { variantName } from '../listings/variant-name'
import { readSettings } from '../settings/read-settings'

const locale = DEFAULT_LOCALE

/** The gravest first: a fall through both gives one alert. */
const THRESHOLDS = [
  { alert: 'outOfStock', level: 0 },
  { alert: 'lowStock', level: LOW_STOCK },
] as const

function nameOf(product: Listing, variant: ListedVariant): string {
  const choices = variantName(product, variant, locale)
  const name = textIn(locale, product.name)
  return choices ? `${name} (${choices})` : name
}

function blocksFor(product: Listing, variant: ListedVariant, stock: number): EmailBlock[] {
  const { sku } = variant
  const name = nameOf(product, variant)
  const search = new URLSearchParams({ q: textIn(locale, product.name) })
  const facts = sku ? [{ label: translate(locale, 'email.notice.stock.sku'), value: sku }] : []
  return [
    { type: 'paragraph', text: translate(locale, 'email.notice.stock.body', { name, stock }) },
    { type: 'facts', facts },
    {
      type: 'button',
      label: translate(locale, 'email.notice.stock.open'),
      url: `/admin/products?${search}`,
    },
    { type: 'note', text: translate(locale, 'email.notice.optional') },
  ]
}

/** Only one guarded update can take a level across a threshold, so each crossing is told once. */
export async function announceStock(
  req: PayloadRequest,
  { variantId, quantity, delta }: { variantId: string; quantity: number; delta: number },
): Promise<void> {
  const crossed = THRESHOLDS.filter(({ level }) => quantity <= level && quantity - delta > level)
  if (crossed.length === 0) return

  const settings = await readSettings(req)
  const alert = crossed.find(({ alert }) => settings.notifications?.[alert])?.alert
  const to = alert && (await shopAddress(req, settings))
  if (!alert || !to) return

  const product = await listings(req.payload).findOne({ 'variants.id': variantId }, sessionOf(req))
  const variant = product?.variants.find(({ id }) => id === variantId)
  if (!product || !variant) return
  await queueEmail(req, {
    to,
    locale,
    subject: translate(locale, `email.notice.${alert}.subject`, { name: nameOf(product, variant) }),
    blocks: blocksFor(product, variant, quantity),
  })
}
