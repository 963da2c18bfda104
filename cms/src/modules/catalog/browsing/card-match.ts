import type { CardMatch } from '@vitrina/shared/catalog/catalog-views'
import { lowestPrices } from '@vitrina/shared/catalog/lowest-prices'
import { picturesInColor } from '@vitrina/shared/catalog/picture-order'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { variantTest, type VariantQuery } from '../live/variant-query'
import type { ListedVariant, Listing } from '../store/listing'
import { cardPictures } from './product-card'

function sharedOptions([first, ...others]: ListedVariant[]): Record<string, string> {
  return Object.fromEntries(
    Object.entries(first?.options ?? {}).filter(([key, value]) =>
      others.every(({ options }) => options[key] === value),
    ),
  )
}

/** Nothing when the filters leave out none of the product's variants. */
export function cardMatch(
  { variants, images }: Listing,
  query: VariantQuery,
  locale: Locale,
): CardMatch | undefined {
  const fits = variantTest(query)
  const matching = fits ? variants.filter(fits) : variants
  if (matching.length === variants.length) return undefined

  const selection = sharedOptions(matching)
  // Of several colours that were asked for, the card shows and opens one that can be bought.
  const inStock = matching.find((variant) => variant.inStock)
  const color = (inStock ?? matching[0])?.options.color
  if (query.color && color) selection.color = color
  return {
    ...lowestPrices(matching),
    inStock: Boolean(inStock),
    pictures: cardPictures(picturesInColor(images, selection.color), locale),
    selection,
  }
}
