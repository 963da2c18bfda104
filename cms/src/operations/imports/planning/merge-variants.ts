import type { ProductChanges } from '@vitrina/shared/catalog/product-schemas'
import { someValues, type VariantValues } from '@vitrina/shared/catalog/variant-fields'
import type { ImportVariant } from '@vitrina/shared/operations/import-item'
import { fold } from '@vitrina/shared/platform/slugify'
import { combinationOf } from '../../../modules/catalog/products/product-rules'
import type { StoredProduct, StoredVariant } from '../../../modules/catalog/store/products'
import { codeKey } from '../reading/cells/read-values'
import { haveOtherCodes } from './codes'
import { byBoth, pairUp, type Likeness } from './pair-up'

/** A file's variant, with ids in place of the words of its values. */
export interface GivenVariant extends Partial<VariantValues>, Pick<ImportVariant, 'sale'> {
  id?: string
  stock?: number | null
  isSold?: boolean
  optionValues: string[]
}

export interface MergedVariants {
  variants: NonNullable<ProductChanges['variants']>
  /** Those that the file doesn't have, whether they stay or not. */
  leftBehind: StoredVariant[]
  /** The ids of those that were taken for a row only because it is spelled nearly alike. */
  respelled: string[]
  /** The ids of those that the file calls sold. */
  sold: string[]
  /** What the file says of each of `variants`, in their order. */
  sales: ImportVariant['sale'][]
}

type Either = GivenVariant | StoredVariant

interface Context {
  wordOf: (value: string) => string
  removes: (variantId: string) => boolean
}

/** Shorter words, and numbers, are a letter apart on purpose: "Rosa" and "Roja", "XL" and "XXL". */
const MAY_BE_MISSPELLED = /^\D{5,}$/

/**
 * Two words share one of these when a letter is missing, wrong or swapped with the next. Not the
 * first, which is seldom a slip: "Dorado" is not "Morado".
 */
function withOneSlip(word: string): string[] {
  if (!MAY_BE_MISSPELLED.test(word)) return []
  return [...word].map((_, at) => (at === 0 ? word : word.slice(0, at) + word.slice(at + 1)))
}

function bySpelling({ wordOf }: Context): Likeness<GivenVariant, StoredVariant> {
  return {
    ...byBoth<Either>(({ optionValues = [] }) => {
      const values = optionValues.map(String)
      return values.flatMap((value) => {
        const others = combinationOf(values.filter((other) => other !== value))
        return withOneSlip(fold(wordOf(value))).map((spelling) => `${others} ${spelling}`)
      })
    }),
    allows: (given, saved) => !haveOtherCodes([given], [saved]),
  }
}

/** A file's variants over a product's own: those that it has keep their ids, and so their stock. */
export function mergeVariants(
  item: { options: string[]; variants: GivenVariant[] },
  product: StoredProduct | undefined,
  context: Context,
): MergedVariants {
  const saved = product?.variants ?? []
  // Values go before codes: a cart that holds size M must not come to hold size G.
  const pairs = pairUp(item.variants, saved, {
    idAndValues: byBoth<Either>(({ id, optionValues }) => [
      id && `${id} ${combinationOf(optionValues)}`,
    ]),
    id: byBoth<Either>(({ id }) => [id]),
    values: byBoth<Either>(({ optionValues }) => [`=${combinationOf(optionValues)}`]),
    sku: byBoth<Either>(({ sku }) => [codeKey(sku)]),
    barcode: byBoth<Either>(({ barcode }) => [codeKey(barcode)]),
    spelling: bySpelling(context),
  })
  const fromFile = item.variants.map((variant) => {
    const { saved: { id, optionValues = [] } = {} } = pairs.get(variant) ?? {}
    const hasSameValues = combinationOf(optionValues) === combinationOf(variant.optionValues)
    return {
      ...someValues(({ name }) => variant[name]),
      id,
      optionValues: hasSameValues ? optionValues.map(String) : variant.optionValues,
      stock: variant.stock === undefined ? undefined : { count: variant.stock, seen: 0 },
    }
  })

  // Variants that the file leaves out stay, unless they have no place among its options.
  const paired = new Set(fromFile.map(({ id }) => id))
  const hasSameOptions = combinationOf(item.options) === combinationOf(product?.options)
  const leftBehind = saved.filter(({ id }) => hasSameOptions && !paired.has(id))
  const kept = leftBehind
    .filter(({ id }) => !context.removes(id))
    .map(({ id, optionValues = [] }) => ({ id, optionValues: optionValues.map(String) }))
  const variants = [...fromFile, ...kept]
  // Sorting a sheet changes nothing. A new variant takes its place from the file.
  const places = new Map<string | undefined, number>(saved.map(({ id }, place) => [id, place]))
  if (!paired.has(undefined))
    variants.sort((a, b) => Number(places.get(a.id)) - Number(places.get(b.id)))
  const respelled = [...pairs.values()].filter(({ by }) => by === 'spelling')
  const sales = new Map<object, ImportVariant['sale']>(
    fromFile.map((each, at) => [each, item.variants[at]?.sale]),
  )
  return {
    variants,
    sales: variants.map((variant) => sales.get(variant)),
    leftBehind,
    sold: [...pairs].flatMap(([{ isSold }, { saved }]) => (isSold ? saved.id : [])),
    respelled: respelled.map(({ saved }) => saved.id),
  }
}
