import type { Stock } from '@vitrina/shared/catalog/stock-status'
import type { ImportCatalog } from '@vitrina/shared/operations/import-catalog'
import type { ImportChoices } from '@vitrina/shared/operations/import-choices'
import type { ImportItem } from '@vitrina/shared/operations/import-item'
import type { ImportAction } from '@vitrina/shared/operations/import-views'
import type { Problem } from '@vitrina/shared/operations/problems'
import type { PayloadRequest } from 'payload'
import { findProducts } from '../../modules/catalog/store/products'
import { readStock } from '../../modules/catalog/store/stock'
import { isPlan, planProduct, type Holdings, type ProductPlan } from './plan-product'
import { readCatalog } from './reading/read-catalog'
import type { Reading } from './store'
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

export async function loadHoldings(
  req: PayloadRequest,
  items: ImportItem[],
  { updateStock }: { updateStock: boolean },
): Promise<Holdings> {
  const products = await findProducts(req, { handles: items.map((item) => item.handle) })
  const variantIds = products.flatMap(({ variants }) => variants.map((variant) => variant.id))
  return {
    products: new Map(products.map((product) => [product.handle, product])),
    stock: updateStock ? await readStock(req, variantIds) : new Map(),
  }
}

export interface ImportRequest extends ImportChoices {
  updateStock: boolean
  images: boolean
}

export interface CheckedItem extends ImportItem {
  action: ImportAction
  categorySlug: string
  /** By variant id, the stock that the file would replace, as it was when the file was checked. */
  seen: Record<string, Stock>
}

export interface CheckedCatalog extends ImportCatalog {
  items: CheckedItem[]
}

export function readingOf({ locale, layout }: Pick<ImportCatalog, 'locale' | 'layout'>): Reading {
  return { locale, isOwnExport: layout === 'vitrina' }
}

export function actionOf({ change, counts }: ProductPlan): ImportAction {
  if (change === 'created') return 'create'
  return change === 'changed' || counts.length > 0 ? 'update' : 'skip'
}

function seenIn({ counts }: ProductPlan): CheckedItem['seen'] {
  return Object.fromEntries(
    counts.flatMap(({ variantId, seen }) => (seen === undefined ? [] : [[variantId, seen]])),
  )
}

/** Reads a file and tries each of its products against the shop. Nothing is written. */
export async function checkCatalog(
  req: PayloadRequest,
  bytes: Uint8Array,
  request: ImportRequest,
): Promise<CheckedCatalog> {
  const catalog = await readCatalog(bytes, request)
  const vocabulary = await loadVocabulary(req, readingOf(catalog))
  const items: CheckedItem[] = []
  const refused: Problem[] = []
  const warnings: Problem[] = []
  for (const batch of inBatches(catalog.items)) {
    const held = await loadHoldings(req, batch, request)
    for (const item of batch) {
      const plan = planProduct(item, vocabulary, held)
      if (isPlan(plan)) {
        const categorySlug = vocabulary.slugOf(String(plan.product.category))
        items.push({ ...item, action: actionOf(plan), categorySlug, seen: seenIn(plan) })
        warnings.push(...plan.warnings)
      } else refused.push(plan)
    }
  }
  return {
    ...catalog,
    items,
    skipped: catalog.skipped + refused.length,
    problems: [...catalog.problems, ...refused, ...warnings].sort(
      (a, b) => (a.row ?? 0) - (b.row ?? 0),
    ),
  }
}
