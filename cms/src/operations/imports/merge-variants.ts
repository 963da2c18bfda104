import type { ProductChanges } from '@vitrina/shared/catalog/product-schemas'
import type { ImportVariant as FileVariant } from '@vitrina/shared/operations/import-item'
import { combinationOf } from '../../modules/catalog/products/product-rules'
import type { StoredProduct, StoredVariant } from '../../modules/catalog/store/products'

/** With ids in place of the words of its values. */
type ImportVariant = Omit<FileVariant, 'optionValues'> & { optionValues: string[] }

/** By key, leaving out any key that two of them share: it doesn't say which is meant. */
function uniquelyBy<Row>(rows: Row[], keyOf: (row: Row) => string | undefined): Map<string, Row> {
  const found = new Map<string, Row[]>()
  for (const row of rows) {
    const key = keyOf(row)
    if (key !== undefined) found.set(key, [...(found.get(key) ?? []), row])
  }
  return new Map([...found].flatMap(([key, [row, other]]) => (row && !other ? [[key, row]] : [])))
}

function pairUp(given: ImportVariant[], saved: StoredVariant[]): Map<ImportVariant, StoredVariant> {
  const pairs = new Map<ImportVariant, StoredVariant>()
  function pairBy(keyOf: (variant: ImportVariant | StoredVariant) => string | undefined): void {
    const paired = new Set(pairs.values())
    const free = uniquelyBy(
      saved.filter((variant) => !paired.has(variant)),
      keyOf,
    )
    for (const [key, variant] of uniquelyBy(given, keyOf)) {
      const match = free.get(key)
      if (match && !pairs.has(variant)) pairs.set(variant, match)
    }
  }
  pairBy((variant) => combinationOf(variant.optionValues))
  pairBy((variant) => variant.sku || undefined)
  return pairs
}

/** A file's variants over a product's own: those that it has keep their ids. */
export function mergeVariants(
  item: { options: string[]; variants: ImportVariant[] },
  product?: StoredProduct,
): NonNullable<ProductChanges['variants']> {
  const saved = product?.variants ?? []
  const pairs = pairUp(item.variants, saved)
  const fromFile = item.variants.map((variant) => ({
    ...variant,
    id: pairs.get(variant)?.id,
    stock: variant.stock === undefined ? undefined : { count: variant.stock, seen: 0 },
  }))

  // Variants that the file leaves out stay, unless they have no place among its options.
  const paired = new Set(pairs.values())
  const hasSameOptions = combinationOf(item.options) === combinationOf(product?.options)
  const kept = saved
    .filter((variant) => hasSameOptions && !paired.has(variant))
    .map(({ id, optionValues = [] }) => ({ id, optionValues: optionValues.map(String) }))
  return [...fromFile, ...kept]
}
