import { tagKey } from '@vitrina/shared/catalog/tags'
import type { StoredListing } from '../store/listing'
import type { StoredCollection } from '../store/product-collections'

/** A product is in a collection when it was chosen by hand, or has any of the collection's tags. */
export function collectionTest({
  products,
  tags = [],
}: Pick<StoredCollection, 'products' | 'tags'>): (
  listing: Pick<StoredListing, 'product' | 'tags'>,
) => boolean {
  const chosen = new Set(products?.map(String))
  const keys = new Set(tags.map(tagKey))
  // A catalogue repeats the same few tags thousands of times, and folding one is slow.
  const answers = new Map<string, boolean>()
  function isWanted(tag: string): boolean {
    const answer = answers.get(tag) ?? keys.has(tagKey(tag))
    answers.set(tag, answer)
    return answer
  }
  return ({ product, tags = [] }) => chosen.has(product) || (keys.size > 0 && tags.some(isWanted))
}
