import { MAX_NAME_LENGTH } from '@vitrina/shared/catalog/catalog-terms'
import { someValues } from '@vitrina/shared/catalog/variant-fields'
import { inEachLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../../platform/database/transaction'
import { saveProduct } from './save-product'
import { showStaffProduct } from './show-staff-product'

function nameOfCopy(name: string, locale: Locale): string {
  const mark = ` ${translate(locale, 'products.copyMark')}`
  return name.slice(0, MAX_NAME_LENGTH - mark.length) + mark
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
      category: original.category,
      images: original.images.map(({ image, color }) => ({ image, color })),
      options: original.options,
      variants: original.variants.map((variant) => ({
        ...someValues(({ name, isCopied }) => (isCopied ? variant[name] : undefined)),
        optionValues: variant.optionValues,
        stock: variant.stock === null ? { count: null, seen: 0 } : undefined,
      })),
      visible: false,
      featured: false,
    })
  })
}
