import { tagKey } from '@vitrina/shared/catalog/tags'
import type { Stock } from '@vitrina/shared/catalog/stock-status'
import { textIn } from '@vitrina/shared/i18n/locales'
import type { ImportCatalog } from '@vitrina/shared/operations/import-catalog'
import type { ImportChoices } from '@vitrina/shared/operations/import-choices'
import type { ImportItem } from '@vitrina/shared/operations/import-item'
import type { ImportSwitches } from '@vitrina/shared/operations/import-switches'
import type { NewCategory } from '@vitrina/shared/operations/import-views'
import { excerpt } from '@vitrina/shared/operations/problems'
import type { PayloadRequest } from 'payload'
import { findCollections } from '../../modules/catalog/store/product-collections'
import { findProducts } from '../../modules/catalog/store/products'
import { findSlugHolders } from '../../modules/catalog/store/slugs'
import { readStock } from '../../modules/catalog/store/stock'
import { findImportedSales } from '../../modules/sales/store/imported-sales'
import { readSettings } from '../../modules/settings/read-settings'
import { byId } from '../../platform/database/ids'
import { Refusal } from '../../platform/http/refusal'
import { breathe } from '../../platform/spreadsheets/breathe'
import { nameCategories } from './planning/category-book'
import type { PlannedItem } from './planning/draft-product'
import { matchProducts } from './planning/match-products'
import { outlookOf, warnOfDifferences, type Outlook } from './planning/outlook'
import { isPlan, planProduct, type Holdings, type ProductPlan } from './planning/plan-product'
import { findDeleted, readIdentities } from './planning/store'
import { readCatalog } from './reading/read-catalog'
import { productAsExported } from './round-trip/fingerprints'
import { isUndoRunning, type Reading } from './store'
import { loadVocabulary } from './stored-terms'

// A batch is worked on without a pause, and waits for its turn as one document.
const MAX_ITEMS = 100
const MAX_LENGTH = 500_000

export function* inBatches<Item extends ImportItem>(items: Item[]): Generator<Item[]> {
  let batch: Item[] = []
  let length = 0
  for (const item of items) {
    batch.push(item)
    length += JSON.stringify(item).length
    if (batch.length < MAX_ITEMS && length < MAX_LENGTH) continue
    yield batch
    batch = []
    length = 0
  }
  if (batch.length > 0) yield batch
}

export async function loadHoldings(req: PayloadRequest, items: PlannedItem[]): Promise<Holdings> {
  const holders = await findProducts(req, { handles: items.map(({ handle }) => handle) })
  const found = new Set(holders.map(({ _id }) => String(_id)))
  // Those that are to take another handle.
  const ids = items.flatMap(({ product }) => (product && !found.has(product) ? product : []))
  const products = ids.length > 0 ? [...holders, ...(await findProducts(req, { ids }))] : holders
  const variantIds = products.flatMap(({ variants }) => variants.map(({ id }) => id))
  const asked = items.flatMap(({ slug }) => slug ?? [])
  const slugHolders = asked.length > 0 ? await findSlugHolders(req, asked) : []
  const collections = products.length > 0 ? await findCollections(req) : []
  return {
    collectionTags: new Set(collections.flatMap(({ tags = [] }) => tags.map(tagKey))),
    sales: products.length > 0 ? await findImportedSales(req, products) : {},
    slugs: new Set(slugHolders.flatMap(({ slug }) => slug ?? [])),
    byId: byId(products),
    byHandle: new Map(products.map((product) => [product.handle, product])),
    stock: variantIds.length > 0 ? await readStock(req, variantIds) : new Map(),
  }
}

export type ImportRequest = ImportChoices & ImportSwitches

/** An item as it waits for the job. */
export interface QueuedItem extends PlannedItem {
  /** By variant id, the stock that the file would replace, as it was when the file was checked. */
  seen: Record<string, Stock>
}

export interface CheckedItem extends QueuedItem {
  outlook: Outlook
}

export interface CheckedCatalog extends ImportCatalog {
  items: CheckedItem[]
  newCategories: NewCategory[]
  /** Products of an export that were deleted since, whether they are to come back or not. */
  deleted: number
}

export function readingOf({ locale, layout }: Pick<ImportCatalog, 'locale' | 'layout'>): Reading {
  return { locale, isOwnExport: layout === 'vitrina' }
}

function seenIn({ counts }: ProductPlan): QueuedItem['seen'] {
  return Object.fromEntries(
    counts.flatMap(({ variantId, seen }) => (seen === undefined ? [] : [[variantId, seen]])),
  )
}

/** Rows that the shop exported, of a product that it has deleted. A copy has another handle. */
async function findDeletedItems(
  req: PayloadRequest,
  items: ImportItem[],
): Promise<Set<ImportItem>> {
  const ids = await findDeleted(
    req,
    items.flatMap(({ id }) => id ?? []),
  )
  return new Set(
    items.filter(
      (item) =>
        item.id && ids.has(item.id) && productAsExported(item.id, item)?.('handle', item.handle),
    ),
  )
}

/** Reads a file and tries each of its products against the shop. Nothing is written. */
export async function checkCatalog(
  req: PayloadRequest,
  bytes: Uint8Array,
  request: ImportRequest,
): Promise<CheckedCatalog> {
  // It may yet remove or change the products that this file would find.
  if (await isUndoRunning(req)) throw new Refusal('undo_running')
  const { timeZone, currency } = await readSettings(req)
  const catalog = await readCatalog(bytes, { ...request, timeZone, currency })
  const deleted = await findDeletedItems(req, catalog.items)
  const gone = new Set(request.restoreDeleted ? [] : deleted)
  const wanted = catalog.items.filter((item) => !gone.has(item))
  const shop = wanted.length > 0 ? await readIdentities(req.payload) : []
  const matched = await matchProducts(wanted, shop, catalog.locale)
  const names = nameCategories(catalog.categories)
  const vocabulary = await loadVocabulary(req, readingOf(catalog))
  const slugs = new Set([...vocabulary.categories.byId.values()].map(({ slug }) => slug))

  const items: CheckedItem[] = []
  const problems = [...catalog.problems, ...matched.problems]
  for (const { row, name } of gone) {
    const values = { value: excerpt(textIn(catalog.locale, name)) }
    problems.push({ row, column: null, level: 'warning', code: 'productDeleted', values })
  }
  for (const batch of inBatches(matched.items)) {
    const held = await loadHoldings(req, batch)
    for (const each of batch) {
      const item = { ...each, categoryName: names.get(each.categoryText ?? '') }
      const plan = planProduct(item, vocabulary, held, request)
      if (isPlan(plan)) {
        items.push({
          ...item,
          pictures: plan.item.pictures,
          seen: seenIn(plan),
          outlook: outlookOf(plan, vocabulary, slugs),
        })
        problems.push(...plan.warnings, ...warnOfDifferences(plan, catalog, request))
      } else problems.push(plan)
      await breathe()
    }
  }
  const used = new Set(items.map(({ outlook }) => outlook.categorySlug))
  return {
    ...catalog,
    items,
    newCategories: [...vocabulary.categories.byId.values()]
      .filter(({ slug }) => used.has(slug) && !slugs.has(slug))
      .map(({ slug, name }) => ({ slug, name: textIn(catalog.locale, name) })),
    deleted: deleted.size,
    skipped: catalog.skipped + wanted.length - items.length,
    problems: problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0)),
  }
}
