import { priceBeforeSale } from '@vitrina/shared/catalog/catalog-terms'
import type { ProductCard, ProductView, VariantView } from '@vitrina/shared/catalog/catalog-views'

/** The values chosen so far, by option key. */
export type Selection = Record<string, string>

export type Prices = Pick<ProductCard, 'price' | 'compareAtPrice' | 'priceVaries'>

/** An option with one value needs no choosing. Values that the product lacks are dropped. */
export function readSelection({ options }: ProductView, params: URLSearchParams): Selection {
  return Object.fromEntries(
    options.flatMap(({ key, values }) => {
      const value =
        values.length === 1 ? values[0] : values.find((each) => each.key === params.get(key))
      return value ? [[key, value.key]] : []
    }),
  )
}

function matchingVariants({ variants }: ProductView, selection: Selection): VariantView[] {
  return variants.filter(({ options }) =>
    Object.entries(selection).every(([key, value]) => options[key] === value),
  )
}

export function selectedVariant(
  product: ProductView,
  selection: Selection,
): VariantView | undefined {
  const isComplete = product.options.every(({ key }) => selection[key])
  return isComplete ? matchingVariants(product, selection)[0] : undefined
}

/** Whether anything can be ordered that agrees with what is chosen so far. */
export function canOrder(product: ProductView, selection: Selection): boolean {
  return matchingVariants(product, selection).some(({ available }) => available > 0)
}

/** Whether the shop sells this choice at all, in stock or not. */
export function isOffered(product: ProductView, selection: Selection): boolean {
  return matchingVariants(product, selection).some(({ price }) => price > 0)
}

export function pricesFor(product: ProductView, selection: Selection): Prices {
  const matching = matchingVariants(product, selection)
  if (matching.length === 0) return product
  const [cheapest, ...others] = matching
    .filter(({ price }) => price > 0)
    .sort((a, b) => a.price - b.price)
  return {
    price: cheapest?.price ?? 0,
    compareAtPrice: cheapest ? priceBeforeSale(cheapest) : null,
    priceVaries: others.some(({ price }) => price !== cheapest?.price),
  }
}

/** The chosen colour's pictures come first. None is left out, so the page keeps its height. */
export function picturesFor(
  { options, pictures }: ProductView,
  selection: Selection,
): ProductView['pictures'] {
  const option = options.find(({ kind }) => kind === 'color')
  const own = pictures.filter(({ color }) => option && color === selection[option.key])
  return [...own, ...pictures.filter((picture) => !own.includes(picture))]
}

/** Such as "Linen shirt (M, Black)". */
export function describeSelection({ name, options }: ProductView, selection: Selection): string {
  const labels = options.flatMap(({ key, values }) =>
    values.filter((value) => value.key === selection[key]).map(({ label }) => label),
  )
  return labels.length > 0 ? `${name} (${labels.join(', ')})` : name
}
