import { LOCALES, textIn } from '@vitrina/shared/i18n/locales'
import type { ImportItem, ImportResult } from '@vitrina/shared/imports/import-item'
import { matchCategory, type KnownCategory } from '@vitrina/shared/imports/match-category'
import type { ImportCatalog } from '@vitrina/shared/imports/read-catalog'
import type { MessageValues } from '@vitrina/shared/messages/translate'
import { sum } from '@vitrina/shared/money/sum'
import { ValidationError, type PayloadRequest } from 'payload'
import { stored } from '../../lib/stored'
import { importItem } from './import-item'
import { setKey } from './merge-variants'
import { resolveOptions } from './resolve-options'

/** A fault of the file that shows only against what the shop already has. */
export class ImportStopped extends Error {
  constructor(
    readonly messageId: 'import.sameValues' | 'import.stopped',
    readonly values: MessageValues,
  ) {
    super(messageId)
  }
}

async function loadCategories(req: PayloadRequest): Promise<(KnownCategory & { id: string })[]> {
  const categories = await stored(req.payload, 'categories').find().toArray()
  return categories.map(({ _id, slug, name, shortName }) => ({
    id: String(_id),
    slug,
    names: LOCALES.flatMap((locale) => [textIn(locale, name), textIn(locale, shortName)]).filter(
      Boolean,
    ),
  }))
}

function repeatsVariant({ variants }: ImportItem): boolean {
  return new Set(variants.map((variant) => setKey(variant.optionValues))).size < variants.length
}

/** Writes each product in a transaction of its own, so an import that is cut short can be run again. */
export async function importCatalog(
  req: PayloadRequest,
  { items: given, locale }: ImportCatalog,
  onProgress: (done: number, total: number) => void,
): Promise<ImportResult> {
  const categories = await loadCategories(req)
  const items = await resolveOptions(req, given, locale)
  const clash = items.find(repeatsVariant)
  if (clash) throw new ImportStopped('import.sameValues', { row: clash.row })

  const result = { added: { products: 0, variants: 0, units: 0 }, updated: 0 }
  for (const [index, item] of items.entries()) {
    const slug = matchCategory(item.categoryHints, locale, categories)
    const category = categories.find((candidate) => candidate.slug === slug)?.id
    const { isNew, added } = await importItem(req, item, { locale, category }).catch((error) => {
      if (!(error instanceof ValidationError)) throw error
      const reason = error.data.errors.map(({ message }) => message).join(' ')
      throw new ImportStopped('import.stopped', { row: item.row, reason })
    })
    if (isNew) result.added.products += 1
    else result.updated += 1
    result.added.variants += added.length
    result.added.units += sum(added.map((variant) => variant.stock ?? 0))
    onProgress(index + 1, items.length)
  }
  return result
}
