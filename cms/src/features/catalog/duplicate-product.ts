import { MAX_NAME_LENGTH } from '@vitrina/shared/catalog/catalog-terms'
import { inEachLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/messages/translate'
import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../lib/transaction'
import { saveProduct } from './save-product'
import { showStaffProduct } from './show-staff-product'

function nameOfCopy(name: string, locale: Locale): string {
  const mark = ` ${translate(locale, 'products.copyMark')}`
  return name.slice(0, MAX_NAME_LENGTH - mark.length) + mark
}

/** Gives the number of a hidden copy, with no SKUs and no units. What was untracked still is. */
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
      variants: original.variants.map(({ price, compareAtPrice, optionValues, stock }) => ({
        price,
        compareAtPrice,
        optionValues,
        stock: stock === null ? { count: null, seen: 0 } : undefined,
      })),
      visible: false,
      featured: false,
    })
  })
}
