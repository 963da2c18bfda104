import {
  inEachCollectionText,
  type CollectionChanges,
} from '@vitrina/shared/catalog/staff-collections'
import { DEFAULT_LOCALE, LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import type { ProductCollection } from '../../../payload-types'
import { inTransaction } from '../../../platform/database/transaction'
import { invalidField, orNotFound, Refusal } from '../../../platform/http/refusal'
import { withoutBlanks } from '../products/apply-changes'
import { findCollection, findIdsOfProducts } from '../store/product-collections'
import { collectionVersion } from './collection-version'

function textsIn(locale: Locale, changes: CollectionChanges): Partial<ProductCollection> {
  return withoutBlanks(inEachCollectionText((text) => changes[text]?.[locale]))
}

interface SaveOptions {
  /** The collection to change. Without it, a new one is made. */
  id?: string
  demo?: true
}

/** Makes or changes a collection in both languages, all or nothing, and gives its id. */
export function saveCollection(
  req: PayloadRequest,
  changes: CollectionChanges,
  { id, demo }: SaveOptions = {},
): Promise<string> {
  return inTransaction(req, async (req) => {
    const { version, slug, image, tags } = changes
    const saved = id ? orNotFound(await findCollection(req, { ids: [id] })) : undefined
    if (saved && version && version !== collectionVersion(saved))
      throw new Refusal('edited_meanwhile')

    const name = { ...saved?.name, ...withoutBlanks(changes.name ?? {}) }
    // Payload saves one language at a time, and one with a name must go first.
    const first = LOCALES.find((locale) => name[locale])
    if (!first) throw invalidField(`name.${DEFAULT_LOCALE}`, 'productForm.nameNeeded')

    // A product that was deleted while the form was open is simply left out.
    const products = changes.products && (await findIdsOfProducts(req, changes.products))
    const data = {
      ...textsIn(first, changes),
      ...withoutBlanks({ slug, image, tags, demo, products: products?.map(String) }),
    }
    const common = { collection: 'product-collections', depth: 0, req } as const
    const stored = id
      ? await req.payload.update({ ...common, id, locale: first, data })
      : await req.payload.create({ ...common, locale: first, data })

    for (const locale of LOCALES.filter((each) => each !== first)) {
      const data = textsIn(locale, changes)
      if (Object.keys(data).length > 0)
        await req.payload.update({ ...common, id: stored.id, locale, data })
    }
    return stored.id
  })
}
