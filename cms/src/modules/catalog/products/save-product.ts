import type { ProductChanges } from '@vitrina/shared/catalog/product-schemas'
import type { MovementReason } from '@vitrina/shared/catalog/stock-schemas'
import { DEFAULT_LOCALE, LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import type { Product } from '../../../payload-types'
import { newId } from '../../../platform/database/ids'
import { inTransaction } from '../../../platform/database/transaction'
import { invalidField, orNotFound, Refusal } from '../../../platform/http/refusal'
import { countStock } from '../stock/move-stock'
import { findProduct } from '../store/products'
import { withoutBlanks } from './apply-changes'
import { productVersion } from './product-version'

interface SaveOptions {
  /** The product to change. Without it, a new one is made. */
  number?: number
  /** For any stock counts among the changes. */
  reason?: MovementReason
  /** What only the server may set. */
  stamp?: Partial<Pick<Product, 'demo' | 'createdAt'>>
}

/** Payload saves one language at a time. One with a name goes first, so the product always has one. */
function localesToSave({ name, description }: ProductChanges): Locale[] {
  const changed = LOCALES.filter(
    (locale) => name?.[locale] !== undefined || description?.[locale] !== undefined,
  )
  const namedFirst = changed.toSorted((a, b) => Number(!name?.[a]) - Number(!name?.[b]))
  return namedFirst.length > 0 ? namedFirst : [DEFAULT_LOCALE]
}

/** Makes or changes a product in both languages, with any stock counts, all or nothing. */
export function saveProduct(
  req: PayloadRequest,
  changes: ProductChanges,
  options: SaveOptions = {},
): Promise<number> {
  return inTransaction(req, async (req) => {
    const { version, name, description, variants: given, ...plain } = changes
    const saved =
      options.number === undefined
        ? undefined
        : orNotFound(await findProduct(req, { numbers: [options.number] }))
    if (saved && version && version !== productVersion(saved)) throw new Refusal('edited_meanwhile')

    const variants = given?.map(({ id, stock, ...fields }, index) => {
      const existing = saved?.variants.find((variant) => variant.id === id)
      if (id && !existing) throw invalidField(`variants.${index}.id`, 'validation.missing')
      const row = {
        price: existing?.price ?? 0,
        ...withoutBlanks(fields),
        id: id ?? String(newId()),
      }
      return { row, stock, isNew: !existing }
    })

    let product: Pick<Product, 'id' | 'number'> | undefined = saved && {
      id: String(saved._id),
      number: saved.number,
    }
    for (const [index, locale] of localesToSave(changes).entries()) {
      const structure =
        index === 0 ? { ...plain, ...options.stamp, variants: variants?.map(({ row }) => row) } : {}
      const data: Partial<Product> = withoutBlanks({
        ...structure,
        name: name?.[locale],
        description: description?.[locale],
      })
      const common = { collection: 'products', locale, depth: 0, req } as const
      product = product
        ? await req.payload.update({ ...common, id: product.id, data })
        : await req.payload.create({
            ...common,
            data: { ...data, variants: data.variants ?? [{ price: 0 }] },
          })
    }

    for (const { row, stock, isNew } of variants ?? []) {
      if (stock)
        await countStock(req, row.id, stock, {
          reason: options.reason ?? (isNew ? 'opening' : 'count'),
        })
    }
    return orNotFound(product?.number)
  })
}
