import { MAX_STOCK, type MovementReason } from '@vitrina/shared/catalog/stock-schemas'
import type { Stock } from '@vitrina/shared/catalog/stock-status'
import { MAX_STOCKROOM_LINES, type StockChanges } from '@vitrina/shared/catalog/stockroom'
import { invalid, requiredText } from '@vitrina/shared/platform/field-schemas'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { logActivity } from '../../../platform/activity/activity-log'
import { inTransaction } from '../../../platform/database/transaction'
import { invalidField } from '../../../platform/http/refusal'
import { deriveStoredListings } from '../listings/derive-listings'
import { countStockInBulk, stockSubject } from '../stock/move-stock'
import { withStock } from '../store/listing'
import { findLevels, stockByVariant, stockOf } from '../store/stock'
import { sumMovements } from '../store/stock-figures'

type Line = { variantId: string }

export function stockroomLines<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<{ lines: (Line & z.output<z.ZodObject<Shape>>)[] }> {
  const line = z.object({ variantId: requiredText(64) }).and(z.object(shape))
  const lines = z
    .array(line, invalid('lines'))
    .min(1)
    .max(MAX_STOCKROOM_LINES, { error: 'stockroom.problem.tooMany', abort: true })
    .refine((all) => new Set(all.map(({ variantId }) => variantId)).size === all.length, {
      error: 'counter.problem.twice',
    })
  return z.object({ lines })
}

const units = z.int(invalid('stock')).max(MAX_STOCK)

export const receiptSchema = stockroomLines({ quantity: units.min(1) })

/** `since` is when its first piece was counted, by the server's clock. */
export const countSchema = stockroomLines({
  count: units.min(0),
  since: z.iso.datetime({ offset: true, ...invalid('invalid') }),
})

/** In the caller's transaction. A refusal names its line. */
async function setLevels<Given extends Line>(
  req: PayloadRequest,
  lines: Given[],
  reason: MovementReason,
  stockAfter: (line: Given, before: Stock) => Stock,
): Promise<StockChanges> {
  const variantIds = lines.map(({ variantId }) => variantId)
  const levels = await findLevels(req, variantIds)
  const listings = (await deriveStoredListings(req, { variantIds })).map((listing) =>
    withStock(listing, stockByVariant(levels)),
  )
  const changes = lines.map((line, index) => {
    const { variantId } = line
    const level = levels.find((each) => each.variantId === variantId)
    const listing = listings.find(({ variants }) => variants.some(({ id }) => id === variantId))
    if (!level || !listing) throw invalidField(`lines.${index}`, 'stockroom.problem.gone')
    const [seen, count] = [stockOf(level), stockAfter(line, stockOf(level))]
    if ((count ?? 0) > MAX_STOCK) throw invalidField(`lines.${index}`, 'field.stock')
    return { variantId, product: level.product, seen, count, listing }
  })

  const changed = changes.filter(({ seen, count }) => seen !== count)
  await countStockInBulk(req, changed, reason)
  await logActivity(
    req,
    ...changed.map(({ listing, variantId, seen: from, count: to }) => ({
      ...{ kind: 'stock' as const, subject: stockSubject(listing, variantId) },
      changes: [{ what: reason, from, to }],
    })),
  )
  return {
    items: changes.map(({ variantId, seen, count }) => ({ variantId, before: seen, stock: count })),
  }
}

/** All or nothing. What is untracked stays so. */
export function receiveGoods(
  outer: PayloadRequest,
  { lines }: z.infer<typeof receiptSchema>,
): Promise<StockChanges> {
  return inTransaction(outer, (req) =>
    setLevels(req, lines, 'received', ({ quantity }, before) =>
      before === null ? null : before + quantity,
    ),
  )
}

/** Pieces that came or went. Another count, or an import, only says again how many there are. */
const GOODS_MOVED: MovementReason[] = [
  'sale',
  'cancellation',
  'returned',
  'received',
  'damaged',
  'lost',
]

/** All or nothing. What was sold, returned or received after a line was counted is laid over its count. */
export function countShelf(
  outer: PayloadRequest,
  { lines }: z.infer<typeof countSchema>,
): Promise<StockChanges> {
  return inTransaction(outer, async (req) => {
    const windows = lines.map(({ variantId, since }) => ({ variantId, since: new Date(since) }))
    const moved = await sumMovements(req, windows, { reasons: GOODS_MOVED })
    return setLevels(req, lines, 'count', ({ variantId, count }) =>
      Math.max(0, count + (moved.get(variantId) ?? 0)),
    )
  })
}
