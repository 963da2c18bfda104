import { bothTexts } from '@vitrina/shared/i18n/translate'
import type { TimedSale } from '@vitrina/shared/operations/import-item'
import type { Collection, Filter } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import type { Id } from '../../../platform/database/ids'
import type { StoredDiscount } from './discounts'

// A file gives each variant its own sale. Those with the same percentage and dates share a discount.

export type SalesByVariant = Partial<Record<string, TimedSale>>

interface Product {
  _id: Id
  variants: { id: string }[]
}

const discounts = (req: PayloadRequest): Collection<StoredDiscount> =>
  collection(req.payload, 'discounts')

const IMPORTED = { imported: true, kind: 'sale' } as const

/** One that is over keeps its products, as a record of what it was. */
function naming(products: Product[]): Filter<StoredDiscount> {
  return {
    ...IMPORTED,
    products: { $in: products.map(({ _id }) => _id) },
    endsAt: { $not: { $lt: new Date() } },
  }
}

export async function findImportedSales(
  req: PayloadRequest,
  products: Product[],
): Promise<SalesByVariant> {
  const sales: SalesByVariant = {}
  for await (const found of discounts(req).find(naming(products), sessionOf(req))) {
    const [named, except] = [new Set(found.products?.map(String)), new Set(found.exceptVariants)]
    const sale = {
      percent: found.percent ?? 0,
      startsAt: found.startsAt?.toISOString() ?? null,
      endsAt: found.endsAt?.toISOString() ?? null,
    }
    for (const { variants } of products.filter(({ _id }) => named.has(String(_id))))
      for (const { id } of variants) if (!except.has(id)) sales[id] = sale
  }
  return sales
}

interface Group {
  sale: TimedSale
  products: Id[]
  exceptVariants: string[]
}

function groupBySale(placed: Placed[]): Group[] {
  const groups = new Map<string, Group>()
  const keyOf = (sale?: TimedSale): string => [sale?.percent, sale?.startsAt, sale?.endsAt].join()
  for (const { product, sales } of placed) {
    const own = product.variants.flatMap(({ id }) => sales[id] ?? [])
    for (const [key, sale] of new Map(own.map((each) => [keyOf(each), each]))) {
      const group = groups.get(key) ?? { sale, products: [], exceptVariants: [] }
      group.products.push(product._id)
      group.exceptVariants.push(
        ...product.variants.map(({ id }) => id).filter((id) => keyOf(sales[id]) !== key),
      )
      groups.set(key, group)
    }
  }
  return [...groups.values()]
}

interface Placed {
  product: Product
  sales: SalesByVariant
}

/** In the caller's transaction. The products leave the imported sales that they were in, for these. */
export async function putInImportedSales(req: PayloadRequest, placed: Placed[]): Promise<void> {
  if (placed.length === 0) return
  const products = placed.map(({ product }) => product)
  const now = new Date()
  const left = {
    _id: { $in: await discounts(req).distinct('_id', naming(products), sessionOf(req)) },
  }
  const leave = {
    products: products.map(({ _id }) => _id),
    exceptVariants: products.flatMap(({ variants }) => variants.map(({ id }) => id)),
  }
  const joins = groupBySale(placed).map(({ sale: { percent, startsAt, endsAt }, ...group }) => ({
    updateOne: {
      filter: {
        ...{ ...IMPORTED, percent },
        startsAt: startsAt ? new Date(startsAt) : null,
        endsAt: endsAt ? new Date(endsAt) : null,
        // Not one that the owner has opened to the whole shop, which a product would narrow.
        $or: [left, { 'products.0': { $exists: true } }],
      },
      update: {
        $addToSet: {
          products: { $each: group.products },
          exceptVariants: { $each: group.exceptVariants },
        },
        $set: { updatedAt: now },
        $setOnInsert: { name: bothTexts('importing.sale'), active: true, createdAt: now },
      },
      upsert: true,
    },
  }))
  // With nothing named, it would be for everything.
  const lists = ['products', 'categories', 'collections']
  const isEmpty = Object.fromEntries(lists.map((list) => [`${list}.0`, { $exists: false }]))
  await discounts(req).bulkWrite(
    [
      { updateMany: { filter: left, update: { $pullAll: leave, $set: { updatedAt: now } } } },
      ...joins,
      { deleteMany: { filter: { ...left, ...isEmpty } } },
    ],
    sessionOf(req),
  )
}
