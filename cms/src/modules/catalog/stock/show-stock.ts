import { productStock } from '@vitrina/shared/catalog/stock-status'
import type { MovementView, StockView } from '@vitrina/shared/catalog/stock-views'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { CollectionAfterOperationHook, Payload, PayloadRequest } from 'payload'
import type { Product } from '../../../payload-types'
import type { Stored } from '../../../platform/database/ids'
import type { Paging } from '../../../platform/database/paging'
import { orNotFound } from '../../../platform/http/refusal'
import { namesOfUsers } from '../../people/store/users'
import { readLowStock } from '../../settings/read-settings'
import { stockIn, variantName, type Listing } from '../store/listing'
import { findListing, findListings } from '../store/listings'
import { findMovements, readStock, type StoredMovement } from '../store/stock'

async function movementViews(
  payload: Payload,
  movements: Stored<StoredMovement>[],
): Promise<MovementView[]> {
  const orderIds = movements.flatMap(({ order }) => order?.toString() ?? [])
  const [people, orders] = await Promise.all([
    namesOfUsers(
      payload,
      movements.flatMap(({ user }) => user ?? []),
    ),
    payload.find({
      collection: 'orders',
      where: { id: { in: orderIds } },
      select: { number: true },
      pagination: false,
    }),
  ])
  return movements.map((movement) => {
    const { variantId, delta, quantityAfter, reason } = movement

    return {
      id: String(movement._id),
      at: movement.createdAt.toISOString(),
      variantId,
      delta,
      quantityAfter,
      reason,
      note: movement.note || null,
      person: people.get(String(movement.user)) ?? null,
      order: orders.docs.find(({ id }) => id === String(movement.order))?.number ?? null,
    }
  })
}

export async function showStock(
  req: PayloadRequest,
  number: number,
  paging: Paging,
  locale: Locale,
): Promise<StockView> {
  const listing = orNotFound(await findListing(req, { numbers: [number] }))
  const found = await findMovements(req.payload, listing.product, paging)
  return {
    variants: listing.variants.map((variant) => ({
      id: variant.id,
      name: variantName(listing, variant, locale),
      stock: variant.stock,
    })),
    history: { ...found, items: await movementViews(req.payload, found.items) },
  }
}

/** Fills in products' read-only `stock` and `status`, with one query for a whole page. */
export const addStockFields: CollectionAfterOperationHook<'products'> = async ({
  args,
  req,
  result,
}) => {
  if (!(result instanceof Object)) return result
  const docs: Partial<Product>[] = 'docs' in result ? result.docs : [result]
  // A `select` may have left them out.
  const isSelected = 'select' in args && Boolean(args.select)
  const products = isSelected ? docs.flatMap(({ id }) => id ?? []) : []
  const listed = products.length > 0 ? await findListings(req, { products }) : []
  const listingOf = ({ id }: Partial<Product>): Listing | undefined =>
    listed.find(({ product }) => product === id)
  const variantIdsOf = (doc: Partial<Product>): string[] =>
    (doc.variants ?? listingOf(doc)?.variants ?? []).map(({ id }) => id ?? '')
  const levels = await readStock(req, docs.flatMap(variantIdsOf))
  const lowStock = await readLowStock(req)
  for (const doc of docs) {
    const stock = variantIdsOf(doc).map((id) => stockIn(levels, id))
    const own = doc.lowStock === undefined ? listingOf(doc)?.lowStock : doc.lowStock
    if (stock.length > 0) Object.assign(doc, productStock(stock, own ?? lowStock))
  }
  return result
}
