import type { ImportCatalog } from '@vitrina/shared/imports/import-catalog'
import type { ImportChoices } from '@vitrina/shared/imports/import-choices'
import type { ImportItem } from '@vitrina/shared/imports/import-item'
import type { ImportAction } from '@vitrina/shared/imports/import-views'
import type { Problem } from '@vitrina/shared/imports/problems'
import { readCatalog } from '@vitrina/shared/imports/read-catalog'
import type { Stock } from '@vitrina/shared/stock/stock-status'
import type { PayloadRequest } from 'payload'
import { inBatches } from './in-batches'
import { loadHoldings } from './load-holdings'
import { isPlan, planProduct, type ProductPlan } from './plan-product'
import { loadVocabulary } from './stored-terms'
import type { Reading } from './vocabulary'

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
