import type { Locale } from '@vitrina/shared/i18n/locales'
import type { ImportItem, ImportVariant } from '@vitrina/shared/imports/import-item'
import type { PayloadRequest } from 'payload'
import { stored } from '../../lib/stored'
import { inTransaction, sessionOf } from '../../lib/transaction'
import { saveProduct } from '../catalog/save-product'
import { mergeVariants } from './merge-variants'

interface Placement {
  locale: Locale
  /** For a new product. One that exists stays where its owner has it. */
  category: string | undefined
}

/** Makes the item's product, or updates the one with its handle. Its options must be ids already. */
export function importItem(
  req: PayloadRequest,
  item: ImportItem,
  { locale, category }: Placement,
): Promise<{ isNew: boolean; added: ImportVariant[] }> {
  return inTransaction(req, async (req) => {
    const { handle, name, description, options, visible } = item
    const product = await stored(req.payload, 'products').findOne({ handle }, sessionOf(req))
    const { variants, added } = mergeVariants(item, product)
    const changes = {
      handle,
      name: { [locale]: name },
      description: { [locale]: description ?? undefined },
      category: product ? undefined : category,
      options,
      variants,
      visible,
    }
    await saveProduct(req, changes, { number: product?.number, reason: 'import' })
    return { isNew: !product, added }
  })
}
