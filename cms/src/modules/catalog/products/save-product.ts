import type { ProductChanges } from '@vitrina/shared/catalog/product-schemas'
import { DEFAULT_LOCALE, LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import { SEARCH_TEXTS } from '@vitrina/shared/platform/search-texts'
import type { PayloadRequest } from 'payload'
import type { Product } from '../../../payload-types'
import { newId } from '../../../platform/database/ids'
import { inTransaction } from '../../../platform/database/transaction'
import { invalidField, orNotFound, Refusal } from '../../../platform/http/refusal'
import { countStock } from '../stock/move-stock'
import { findProduct, type StoredProduct } from '../store/products'
import { withoutBlanks } from './apply-changes'
import { productVersion } from './product-version'

interface SaveOptions {
  /** The product to change. Without it, a new one is made. */
  number?: number
  /** What only the server may set. */
  stamp?: Partial<Pick<Product, 'demo' | 'createdAt'>>
}

/** Payload saves one language at a time. One with a name goes first, so the product always has one. */
function localesToSave(changes: ProductChanges): Locale[] {
  const { name, description } = changes
  const texts = [name, description, ...SEARCH_TEXTS.map((text) => changes[text])]
  const changed = LOCALES.filter((locale) => texts.some((text) => text?.[locale] !== undefined))
  const namedFirst = changed.toSorted((a, b) => Number(!name?.[a]) - Number(!name?.[b]))
  return namedFirst.length > 0 ? namedFirst : [DEFAULT_LOCALE]
}

/** A photo that stays keeps its row's id, by which a form open in /cms knows it. */
function withRowIds(images: ProductChanges['images'], saved?: StoredProduct): Product['images'] {
  const free = new Set(saved?.images)
  return images?.map((row) => {
    const stored = [...free].find(({ image }) => String(image) === row.image)
    return stored && free.delete(stored) ? { ...row, id: stored.id } : row
  })
}

/** Payload wrote a version for the first language, which is half of what was saved. */
async function dropLatestVersion(req: PayloadRequest, product: string): Promise<void> {
  const { db } = req.payload
  const where = { parent: { equals: product } }
  const common = { collection: 'products', req } as const
  const [latest] = (await db.findVersions({ ...common, where, sort: '-updatedAt', limit: 1 })).docs
  if (latest) await db.deleteVersions({ ...common, where: { id: { equals: latest.id } } })
}

/** Makes or changes a product in both languages, with any stock counts, all or nothing. */
export function saveProduct(
  req: PayloadRequest,
  changes: ProductChanges,
  options: SaveOptions = {},
): Promise<number> {
  return inTransaction(req, async (req) => {
    const { version, name, description, searchTitle, searchDescription, ...others } = changes
    const { images, variants: given, ...plain } = others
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
    const structure = {
      ...plain,
      ...options.stamp,
      images: withRowIds(images, saved),
      variants: variants?.map(({ row }) => row),
    }
    for (const [index, locale] of localesToSave(changes).entries()) {
      if (product && index > 0) await dropLatestVersion(req, product.id)
      const data: Partial<Product> = withoutBlanks({
        ...(index === 0 && structure),
        name: name?.[locale],
        description: description?.[locale],
        searchTitle: searchTitle?.[locale],
        searchDescription: searchDescription?.[locale],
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
      if (stock) await countStock(req, row.id, stock, { reason: isNew ? 'opening' : 'count' })
    }
    return orNotFound(product?.number)
  })
}
