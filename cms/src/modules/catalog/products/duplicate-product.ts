import { MAX_NAME_LENGTH } from '@vitrina/shared/catalog/catalog-terms'
import { someValues } from '@vitrina/shared/catalog/variant-fields'
import { inEachLocale, LOCALES, type Locale, type Localized } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import { inEachSearchText } from '@vitrina/shared/platform/search-texts'
import type { CollectionAfterOperationHook, FieldHook, PayloadRequest } from 'payload'
import { inTransaction } from '../../../platform/database/transaction'
import { orNotFound } from '../../../platform/http/refusal'
import { countStock } from '../stock/move-stock'
import { findProduct } from '../store/products'
import { readStock } from '../store/stock'
import { combinationOf } from './product-rules'
import { saveProduct } from './save-product'
import { showStaffProduct } from './show-staff-product'

// /admin copies with `duplicateProduct`. The hooks make Payload's duplicate, in /cms, give the same.

function nameOfCopy(name: string, locale: Locale): string {
  const mark = ` ${translate(locale, 'products.copyMark')}`
  return name.slice(0, MAX_NAME_LENGTH - mark.length) + mark
}

/**
 * A localized field's own hook isn't told its language, so this goes on the handle, which is made
 * again from the name. It gets the whole document, in both languages.
 */
export const nameAsCopy: FieldHook = ({ siblingData }) => {
  const name: Localized = siblingData.name ?? {}
  for (const locale of LOCALES) if (name[locale]) name[locale] = nameOfCopy(name[locale], locale)
  return ''
}

/** A copy has no units, but what was untracked still is. */
export const keepUntracked: CollectionAfterOperationHook<'products'> = async (change) => {
  if (change.operation !== 'create' || !change.args.duplicateFromID) return change.result
  const { args, req, result } = change
  const original = orNotFound(await findProduct(req, { ids: [String(args.duplicateFromID)] }))
  const copy = orNotFound(await findProduct(req, { ids: [result.id] }))
  const stock = await readStock(
    req,
    original.variants.map(({ id }) => id),
  )
  const untracked = original.variants
    .filter(({ id }) => stock.get(id) === null)
    .map(({ optionValues }) => combinationOf(optionValues))
  for (const { id, optionValues } of copy.variants) {
    if (untracked.includes(combinationOf(optionValues)))
      await countStock(req, id, { count: null, seen: 0 }, { reason: 'opening' })
  }
  return result
}

/** Gives the number of a hidden copy, with no codes and no units. What was untracked still is. */
export function duplicateProduct(req: PayloadRequest, number: number): Promise<number> {
  return inTransaction(req, async (req) => {
    const original = await showStaffProduct(req, number)
    return saveProduct(req, {
      name: inEachLocale((locale) => {
        const name = original.name[locale]
        return name ? nameOfCopy(name, locale) : undefined
      }),
      description: original.description,
      ...inEachSearchText((text) => original[text]),
      category: original.category,
      tags: original.tags,
      images: original.images.map(({ image, color }) => ({ image, color })),
      options: original.options,
      variants: original.variants.map((variant) => ({
        ...someValues(({ name, isCopied }) => (isCopied ? variant[name] : undefined)),
        optionValues: variant.optionValues,
        stock: variant.stock === null ? { count: null, seen: 0 } : undefined,
      })),
      visible: false,
      featured: false,
      pickupOnly: original.pickupOnly,
      lowStock: original.lowStock ?? undefined,
    })
  })
}
