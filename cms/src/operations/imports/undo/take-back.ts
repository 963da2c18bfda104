import { isDeepStrictEqual } from 'node:util'
import type { Stock } from '@vitrina/shared/catalog/stock-status'
import { inEachLocale, type Locale } from '@vitrina/shared/i18n/locales'
import type { KeptFor } from '@vitrina/shared/operations/import-views'
import { inEachSearchText, SEARCH_TEXTS } from '@vitrina/shared/platform/search-texts'
import type { FlattenedField } from 'payload'
import { withoutBlanks } from '../../../modules/catalog/products/apply-changes'
import { changeBetween } from '../../../modules/catalog/products/save-products-in-bulk'
import type { ProductDocument } from '../../../modules/catalog/store/products'
import type { BulkCount } from '../../../modules/catalog/store/stock'
import { mergeEdits } from '../../../platform/editing/merge-edits'
import type { ProductEntry } from './store'

/** What has happened since the import, by variant id. */
export interface Since {
  stock: Map<string, Stock>
  ordered: Map<string, number>
  adjusted: Set<string>
  /** The ids of the photos that came to the product with the import. */
  photos: Set<string>
}

export interface TakenBack {
  /** Null to remove it. */
  product: ProductDocument | null
  counts: BulkCount[]
  /** Why some or all of what the import did stays. */
  kept?: KeptFor
}

/** Why a variant that the import added must stay, if its stock says so. */
function reasonToKeep({ variantId, count }: BulkCount, since: Since): KeptFor | undefined {
  if (since.ordered.has(variantId)) return 'sold'
  return since.adjusted.has(variantId) || since.stock.get(variantId) !== count
    ? 'edited'
    : undefined
}

/** The earlier count, less what was sold since. Undefined once a person has set another. */
function earlierStock(
  { variantId, count, seen = null }: BulkCount,
  since: Since,
): Stock | undefined {
  const now = since.stock.get(variantId) ?? null
  if (since.adjusted.has(variantId) || (now === null) !== (count === null)) return undefined
  if (seen === null) return null
  const sold = count === null ? (since.ordered.get(variantId) ?? 0) : count - (now ?? 0)
  return Math.max(0, seen - sold)
}

function withoutPhotos(
  product: ProductDocument,
  entry: ProductEntry,
  since: Since,
): ProductDocument {
  const had = new Set(entry.before?.images?.map(({ image }) => String(image)))
  const images = product.images?.filter(
    ({ image }) => had.has(String(image)) || !since.photos.has(String(image)),
  )
  return { ...product, images }
}

const TEXTS = ['name', 'description', ...SEARCH_TEXTS] as const

/** Each field that is still as the import left it goes back. A text does so in each language apart. */
function reverted(
  fields: FlattenedField[],
  sides: Record<'before' | 'after' | 'current', ProductDocument>,
): { product: ProductDocument; isWhole: boolean } {
  const inLanguage = (product: ProductDocument, locale: Locale): Record<string, unknown> => ({
    ...product,
    ...Object.fromEntries(TEXTS.map((field) => [field, product[field]?.[locale]])),
  })
  const { es, en } = inEachLocale((locale) =>
    mergeEdits(fields, {
      base: inLanguage(sides.after, locale),
      mine: inLanguage(sides.current, locale),
      theirs: inLanguage(sides.before, locale),
    }),
  )
  const texts = (field: string): object =>
    withoutBlanks({ es: es.merged[field], en: en.merged[field] })
  const merged = withoutBlanks({
    ...es.merged,
    name: texts('name'),
    description: texts('description'),
    ...inEachSearchText(texts),
  }) as ProductDocument
  return {
    product: { ...merged, variants: merged.variants.map(withoutBlanks) },
    isWhole: es.conflicts.length + en.conflicts.length === 0,
  }
}

/** What a product becomes without what an import did to it. `fields` are those of its collection. */
export function takeBack(
  entry: ProductEntry,
  stored: ProductDocument,
  since: Since,
  fields: FlattenedField[],
): TakenBack {
  const { before, after } = entry
  const current = withoutPhotos(stored, entry, since)
  const added = entry.counts.filter(({ seen }) => seen === undefined)
  const reasons = new Map(added.map((count) => [count.variantId, reasonToKeep(count, since)]))
  const reason = (['sold', 'edited'] as const).find((each) => [...reasons.values()].includes(each))

  if (!before) {
    // An import from before slugs noted none.
    const isUntouched = changeBetween({ slug: current.slug, ...after }, current) === 'none'
    const kept = reason ?? (isUntouched ? undefined : 'edited')
    return { product: kept ? stored : null, counts: [], kept }
  }

  const staying = after.variants.filter(({ id }) => reasons.get(id))
  // A variant can't stay without its options, so then all of the import's variants do.
  const hasOtherOptions = !isDeepStrictEqual(before.options ?? [], after.options ?? [])
  const variants = [...before.variants, ...staying]
  const earlier =
    hasOtherOptions && staying.length > 0
      ? { ...before, options: after.options, variants: after.variants }
      : { ...before, variants }
  const { product, isWhole } = reverted(fields, { before: earlier, after, current })

  const set = entry.counts.filter(
    ({ variantId, seen }) =>
      seen !== undefined && product.variants.some(({ id }) => id === variantId),
  )
  const counts = set.flatMap((each): BulkCount | [] => {
    const [count, seen] = [earlierStock(each, since), since.stock.get(each.variantId) ?? null]
    return count === undefined || count === seen ? [] : { ...each, count, seen }
  })
  const isRecounted = set.some((each) => earlierStock(each, since) === undefined)
  return { product, counts, kept: reason ?? (isWhole && !isRecounted ? undefined : 'edited') }
}
