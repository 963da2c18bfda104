import { inEachLocale, textIn, type Locale, type Localized } from '@vitrina/shared/i18n/locales'
import type { LineNames } from '@vitrina/shared/sales/staff-views'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { deriveListings } from '../../catalog/listings/derive-listings'
import { variantName, type Listing } from '../../catalog/store/listing'

type Line = Order['lines'][number]

/** Today's translation is of use only while today's name is the one that was sold. */
function translateIfSame(sold: string, today: Localized | undefined, locale: Locale): string {
  return Object.values(today ?? {}).includes(sold) ? textIn(locale, today) : sold
}

function namesOf(line: Line, listing: Listing | undefined, locale: Locale): LineNames {
  const variant = listing?.variants.find(({ id }) => id === line.variantId)
  const today = listing && variant && inEachLocale((each) => variantName(listing, variant, each))
  return {
    name: line.names?.[locale] ?? translateIfSame(line.name, listing?.name, locale),
    variantName:
      line.variantNames?.[locale] ?? translateIfSame(line.variantName ?? '', today, locale),
  }
}

/** The order's lines, named in a language. The catalogue helps where an order kept only another. */
export async function linesIn<Sold extends Line>(
  req: PayloadRequest,
  order: { locale: Locale; lines: Sold[] },
  locale: Locale,
): Promise<(Sold & LineNames)[]> {
  const lacking = order.locale === locale ? [] : order.lines.filter(({ names }) => !names?.[locale])
  const numbers = lacking.map((line) => line.productId)
  const listings = numbers.length > 0 ? await deriveListings(req, { numbers }) : []
  return order.lines.map((line) => {
    const listing = listings.find(({ _id }) => _id === line.productId)
    return { ...line, ...namesOf(line, listing, locale) }
  })
}
