import type { ProductChanges } from '@vitrina/shared/catalog/product-schemas'
import type { ImportItem, ImportVariant } from '@vitrina/shared/imports/import-item'
import type { StoredProduct, StoredVariant } from '../../lib/stored'

export interface MergedVariants {
  variants: NonNullable<ProductChanges['variants']>
  added: ImportVariant[]
}

/** Equal for the same ids in any order. */
export function setKey(ids: unknown[] = []): string {
  return ids.map(String).toSorted().join()
}

function pairUp(given: ImportVariant[], saved: StoredVariant[]): Map<ImportVariant, StoredVariant> {
  const pairs = new Map<ImportVariant, StoredVariant>()
  const unpaired = new Set(saved)
  function pairBy(
    key: (variant: ImportVariant | StoredVariant) => string | null | undefined,
  ): void {
    for (const variant of given.filter((candidate) => !pairs.has(candidate))) {
      const wanted = key(variant)
      const [match, ...others] = [...unpaired].filter((candidate) => key(candidate) === wanted)
      if (!match || others.length > 0 || wanted === null || wanted === undefined) continue
      pairs.set(variant, match)
      unpaired.delete(match)
    }
  }
  pairBy((variant) => setKey(variant.optionValues))
  // A SKU that the file repeats doesn't say which variant is meant.
  pairBy(({ sku }) => (given.filter((variant) => variant.sku === sku).length === 1 ? sku : null))
  return pairs
}

/** A file's variants over a product's own: those that it has keep their ids and their stock. */
export function mergeVariants(item: ImportItem, product: StoredProduct | null): MergedVariants {
  const saved = product?.variants ?? []
  const pairs = pairUp(item.variants, saved)
  const fromFile = item.variants.map((variant) => {
    const { stock, ...fields } = variant
    const id = pairs.get(variant)?.id
    return id ? { ...fields, id } : { ...fields, stock: { count: stock, seen: 0 } }
  })

  // Variants that the file leaves out stay, unless they have no place among its options.
  const paired = new Set(pairs.values())
  const hasSameOptions = setKey(item.options) === setKey(product?.options)
  const kept = saved
    .filter((variant) => hasSameOptions && !paired.has(variant))
    .map(({ id, optionValues = [] }) => ({ id, optionValues: optionValues.map(String) }))
  return {
    variants: [...fromFile, ...kept],
    added: item.variants.filter((variant) => !pairs.has(variant)),
  }
}
