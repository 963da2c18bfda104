import { createHash } from 'node:crypto'
import { inEachCollectionText } from '@vitrina/shared/catalog/staff-collections'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { StoredCollection } from '../store/product-collections'

/** Differs once anything in the collection's form does. */
export function collectionVersion(collection: StoredCollection): string {
  const { slug, image, products, tags } = collection
  const texts = inEachCollectionText((text) =>
    LOCALES.map((locale) => collection[text]?.[locale] || null),
  )
  const content = [slug, texts, image, products ?? [], tags ?? []]
  return createHash('sha256').update(JSON.stringify(content)).digest('base64url')
}
