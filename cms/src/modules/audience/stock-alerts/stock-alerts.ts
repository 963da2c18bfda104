import type { AwaitedVariant, WaitingList } from '@vitrina/shared/audience/audience-views'
import { productPath } from '@vitrina/shared/catalog/product-path'
import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import { fold } from '@vitrina/shared/platform/slugify'
import type { PayloadRequest } from 'payload'
import type { Stored } from '../../../platform/database/ids'
import { pageOfAll, type Paging } from '../../../platform/database/paging'
import { inTransaction } from '../../../platform/database/transaction'
import { languageOf } from '../../../platform/http/language'
import { invalidField } from '../../../platform/http/refusal'
import type { EmailBlock } from '../../../platform/mail/email'
import { currentCatalog } from '../../catalog/live/follow-catalog'
import type { LiveCatalog } from '../../catalog/live/live-catalog'
import { variantName, type ListedVariant, type Listing } from '../../catalog/store/listing'
import { findListing } from '../../catalog/store/listings'
import { mayWrite, writeLetter } from '../letters/write-letter'
import {
  addAlert,
  countWaiting,
  deleteAlerts,
  findAlerts,
  type StockAlert,
} from '../store/stock-alerts'

/** Any more wait for her next email. */
const MOST_IN_AN_EMAIL = 20

/** One that is in stock is refused, or this would write to any address at once. */
export async function waitForStock(
  req: PayloadRequest,
  { variantId, email }: Pick<StockAlert, 'variantId' | 'email'>,
): Promise<void> {
  const listing = await findListing(req, { variantId, visible: true })
  const variant = listing?.variants.find(({ id }) => id === variantId)
  if (!listing || !variant?.price) throw invalidField('variantId', 'cart.line.gone')
  if (variant.inStock) throw invalidField('variantId', 'stockAlert.isBack')
  await addAlert(req.payload, {
    variantId,
    email,
    product: listing.product,
    locale: languageOf(req),
  })
}

interface Found {
  listing: Listing
  variant: ListedVariant
}

function find(catalog: LiveCatalog, variantId: string): Found | undefined {
  const listing = catalog.withId(variantId)
  const variant = listing?.variants.find(({ id }) => id === variantId)
  return listing && variant && { listing, variant }
}

function nameOf({ listing, variant }: Found, locale: Locale): string {
  const choices = variantName(listing, variant, locale)
  return textIn(locale, listing.name) + (choices && ` (${choices})`)
}

function linkTo(back: Found, locale: Locale): EmailBlock {
  const { listing, variant } = back
  const query = String(new URLSearchParams(variant.options))
  const url = `/${locale}${productPath({ id: listing._id, slug: listing.slug })}${query && `?${query}`}`
  return {
    type: 'button',
    label: translate(locale, 'email.stock.button', { name: nameOf(back, locale) }),
    url,
  }
}

/** Her alerts go in the transaction that queues her email, so she is told once. */
async function tell(
  outer: PayloadRequest,
  alerts: Stored<StockAlert>[],
  catalog: LiveCatalog,
): Promise<void> {
  const back = alerts.flatMap(({ variantId }) => find(catalog, variantId) ?? [])
  const [[alert], [first]] = [alerts, back]
  if (!alert || !first || !(await mayWrite(outer.payload, 'stock', alert.email))) return
  const { email: to, locale } = alert
  const values = { name: nameOf(first, locale), count: back.length }
  await inTransaction(outer, async (req) => {
    if ((await deleteAlerts(req, { ids: alerts.map(({ _id }) => _id) })) === 0) return
    await writeLetter(req, {
      ...{ to, locale, topic: 'stock' },
      subject: translate(locale, 'email.stock.subject', values),
      blocks: () => [
        { type: 'paragraph', text: translate(locale, 'email.stock.body', values) },
        ...back.map((each) => linkTo(each, locale)),
      ],
    })
  })
}

function groupBy(
  alerts: Stored<StockAlert>[],
  key: 'email' | 'variantId',
): Map<string, Stored<StockAlert>[]> {
  const groups = new Map<string, Stored<StockAlert>[]>()
  for (const alert of alerts)
    if (!groups.get(alert[key])?.push(alert)) groups.set(alert[key], [alert])
  return groups
}

/** It looks at the stock itself, so it doesn't matter how that came, or if the shop was off. */
export async function announceRestocks(req: PayloadRequest): Promise<void> {
  const awaited = [...(await countWaiting(req.payload)).keys()]
  if (awaited.length === 0) return
  const catalog = await currentCatalog(req.payload)
  const variantIds = awaited.filter((variantId) => {
    const found = find(catalog, variantId)
    return found?.listing.visible && found.variant.inStock
  })
  for (const alerts of groupBy(await findAlerts(req, { variantIds }), 'email').values())
    await tell(req, alerts.slice(0, MOST_IN_AN_EMAIL), catalog)
}

/** `q` is part of a product's name, or of an email, whose alerts alone it then lists. */
export async function listWaiting(
  req: PayloadRequest,
  { q = '', ...paging }: Paging & { q?: string },
): Promise<WaitingList> {
  const [catalog, alerts] = await Promise.all([currentCatalog(req.payload), findAlerts(req)])
  const locale = languageOf(req)
  const wanted = fold(q.trim())
  const rows = [...groupBy(alerts, 'variantId')].flatMap(
    ([variantId, waiting]): AwaitedVariant | [] => {
      const found = find(catalog, variantId)
      if (!found) return []
      const isNamed = fold(nameOf(found, locale)).includes(wanted)
      const people = waiting
        .filter(({ email }) => isNamed || email.includes(wanted))
        .map(({ email, createdAt }) => ({ email, since: createdAt.toISOString() }))
      if (people.length === 0) return []
      const { listing, variant } = found
      return {
        variantId,
        people,
        name: textIn(locale, listing.name),
        variantName: variantName(listing, variant, locale),
      }
    },
  )
  return pageOfAll(
    rows.sort((a, b) => b.people.length - a.people.length),
    paging,
  )
}
