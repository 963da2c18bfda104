import { inEachField } from '@vitrina/shared/catalog/variant-fields'
import { BLANK_VARIANT, type ProductDraft, type VariantDraft } from './product-draft'

export type Grid = Pick<ProductDraft, 'options' | 'variants' | 'dropped'>

/** An option, with all the values that the shop has for it. */
type Option = { id: string; values: { id: string }[] }

export const combinationOf = (values: string[]): string => values.toSorted().join()

const keyOf = (variant: VariantDraft): string => combinationOf(variant.optionValues)

export function chosenValues<Value extends { id: string }>(
  { variants }: Grid,
  values: Value[],
): Value[] {
  return values.filter(({ id }) => variants.some((variant) => variant.optionValues.includes(id)))
}

/** Starts as the variant with the most values in common: a new colour costs what its size does. */
function newVariant({ variants }: Grid, optionValues: string[]): VariantDraft {
  const inCommon = (variant: VariantDraft): number =>
    variant.optionValues.filter((id) => optionValues.includes(id)).length
  const [nearest = BLANK_VARIANT] = variants.toSorted((a, b) => inCommon(b) - inCommon(a))
  const copied = inEachField(({ name, isCopied }) => (isCopied ? nearest[name] : ''))
  return { ...BLANK_VARIANT, ...copied, isTracked: nearest.isTracked, optionValues }
}

function withCombinations(grid: Grid, combinations: string[][]): Grid {
  const wanted = new Map(combinations.map((values) => [combinationOf(values), values]))
  grid.variants.forEach((variant) => wanted.delete(keyOf(variant)))
  const added = [...wanted].map(
    ([key, optionValues]) =>
      grid.dropped.find((variant) => keyOf(variant) === key) ?? newVariant(grid, optionValues),
  )
  return {
    options: grid.options,
    variants: [...grid.variants, ...added],
    dropped: grid.dropped.filter((variant) => !added.includes(variant)),
  }
}

export function withoutVariants(grid: Grid, isDropped: (variant: VariantDraft) => boolean): Grid {
  return {
    options: grid.options,
    variants: grid.variants.filter((variant) => !isDropped(variant)),
    dropped: [...grid.dropped, ...grid.variants.filter(isDropped)],
  }
}

/**
 * An option's first value goes to the variants that there are, so they keep their stock. If they
 * had another before the option was taken off, that stock is the other's, and leaves with it.
 */
export function withValue(grid: Grid, option: Option, value: string): Grid {
  const isOfOption = (id: string): boolean => option.values.some((each) => each.id === id)
  const combine = ({ optionValues }: VariantDraft, chosen = value): string[] => [
    ...optionValues.filter((id) => !isOfOption(id)),
    chosen,
  ]
  if (grid.options.includes(option.id))
    return withCombinations(
      grid,
      grid.variants.map((variant) => combine(variant)),
    )

  const first =
    grid.variants.flatMap(({ formerValues = [] }) => formerValues).find(isOfOption) ?? value
  const withOption = {
    options: [...grid.options, option.id],
    variants: grid.variants.map((variant) => ({
      ...variant,
      optionValues: combine(variant, first),
      formerValues: variant.formerValues?.filter((id) => id !== first),
    })),
    dropped: grid.dropped,
  }
  if (first === value) return withOption
  return withoutValue(withValue(withOption, option, value), option, first)
}

/** An option's last value takes the option with it, and leaves the variants. */
export function withoutValue(grid: Grid, option: Option, value: string): Grid {
  const hasValue = (variant: VariantDraft): boolean => variant.optionValues.includes(value)
  if (!grid.variants.every(hasValue)) return withoutVariants(grid, hasValue)
  return {
    options: grid.options.filter((id) => id !== option.id),
    variants: grid.variants.map((variant) => ({
      ...variant,
      optionValues: variant.optionValues.filter((id) => id !== value),
      formerValues: [...(variant.formerValues ?? []), value],
    })),
    dropped: grid.dropped,
  }
}

export function withEveryCombination(grid: Grid, options: Option[]): Grid {
  const combinations = options
    .filter(({ id }) => grid.options.includes(id))
    .map(({ values }) => chosenValues(grid, values))
    .reduce<string[][]>(
      (rows, values) => rows.flatMap((row) => values.map(({ id }) => [...row, id])),
      [[]],
    )
  return withCombinations(grid, combinations)
}
