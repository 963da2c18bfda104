import { MAX_LOW_STOCK } from '@vitrina/shared/catalog/stock-status'
import { DEFAULT_LOCALE, textIn } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import type { PayloadRequest } from 'payload'
import type { EmailBlock } from '../../../platform/mail/email'
import { queueEmail } from '../../../platform/mail/queue-email'
import { shopAddress } from '../../people/team/shop-address'
import { readLowStock, readSettings } from '../../settings/read-settings'
import { variantName, type ListedVariant, type Listing } from '../store/listing'
import { findListing } from '../store/listings'

const locale = DEFAULT_LOCALE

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
  if (delta > 0 || quantity > MAX_LOW_STOCK) return
  const product = await findListing(req, { variantId })
  const variant = product?.variants.find(({ id }) => id === variantId)
  if (!product || !variant) return

  // The gravest first: a fall through both gives one alert.
  const crossed = [
    { alert: 'outOfStock', level: 0 } as const,
    { alert: 'lowStock', level: product.lowStock ?? (await readLowStock(req)) } as const,
  ].filter(({ level }) => quantity <= level && quantity - delta > level)
  if (crossed.length === 0) return

  const settings = await readSettings(req)
  const alert = crossed.find(({ alert }) => settings.notifications?.[alert])?.alert
  const to = alert && (await shopAddress(req, settings))
  if (!alert || !to) return
  await queueEmail(req, {
    to,
    locale,
    subject: translate(locale, `email.notice.${alert}.subject`, { name: nameOf(product, variant) }),
    blocks: blocksFor(product, variant, quantity),
  })
}
