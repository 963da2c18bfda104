import { ownBarcode } from '@vitrina/shared/catalog/gtin'
import type { Labels } from '@vitrina/shared/catalog/stockroom'
import { textIn } from '@vitrina/shared/i18n/locales'
import type { Payload, PayloadRequest } from 'payload'
import type { z } from 'zod'
import { nextNumber } from '../../../platform/database/next-number'
import { inTransaction } from '../../../platform/database/transaction'
import { languageOf } from '../../../platform/http/language'
import { invalidField } from '../../../platform/http/refusal'
import { deriveListings } from '../listings/derive-listings'
import { currentCatalog } from '../live/follow-catalog'
import { NEWEST_FIRST } from '../live/listing-order'
import { saveProductsInBulk, type BulkProduct } from '../products/save-products-in-bulk'
import { variantName } from '../store/listing'
import { findProducts } from '../store/products'
import { stockroomLines } from './receive-and-count'

export const labelsSchema = stockroomLines({})

/** A catalogue that came from another shop may have such codes already. */
async function* freeBarcodes(payload: Payload): AsyncGenerator<string, never> {
  const listings = (await currentCatalog(payload)).inOrder(NEWEST_FIRST)
  const taken = new Set(
    listings.flatMap(({ variants }) => variants.flatMap(({ barcode, sku }) => [barcode, sku])),
  )
  for (;;) {
    const barcode = ownBarcode(await nextNumber(payload, 'barcodes'))
    if (!taken.has(barcode)) yield barcode
  }
}

async function giveBarcodes(req: PayloadRequest, variantIds: string[]): Promise<void> {
  const free = freeBarcodes(req.payload)
  const saves: BulkProduct[] = []
  for (const previous of await findProducts(req, { variantIds })) {
    const variants = previous.variants.map((variant) => ({ ...variant }))
    const lacking = variants.filter(({ id, barcode }) => !barcode && variantIds.includes(id))
    for (const variant of lacking) variant.barcode = (await free.next()).value
    if (lacking.length > 0)
      saves.push({ previous, product: { ...previous, variants }, change: 'changed', counts: [] })
  }
  if (saves.length > 0) await saveProductsInBulk(req, saves)
}

/** What each label says today. A variant with no barcode gets one of the shop's own, for good. */
export function labelVariants(
  outer: PayloadRequest,
  { lines }: z.infer<typeof labelsSchema>,
): Promise<Labels> {
  const variantIds = lines.map(({ variantId }) => variantId)
  const locale = languageOf(outer)
  return inTransaction(outer, async (req) => {
    await giveBarcodes(req, variantIds)
    const listed = (await deriveListings(req, { variantIds })).flatMap((listing) =>
      listing.variants.map((variant) => ({ listing, variant })),
    )
    const items = variantIds.map((variantId, index) => {
      const { listing, variant } = listed.find(({ variant }) => variant.id === variantId) ?? {}
      if (!listing || !variant) throw invalidField(`lines.${index}`, 'stockroom.problem.gone')
      const { price, barcode } = variant
      if (!barcode) throw invalidField(`lines.${index}`, 'stockroom.problem.unsaved')
      const name = textIn(locale, listing.name)
      return { variantId, name, variantName: variantName(listing, variant, locale), price, barcode }
    })
    return { items }
  })
}
