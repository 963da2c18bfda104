import { isNew, optionKind } from '@vitrina/shared/catalog/catalog-terms'
import type {
  CategoryView,
  OptionValueView,
  OptionView,
  ProductCard,
} from '@vitrina/shared/catalog/catalog-views'
import { shownName } from '@vitrina/shared/catalog/category-names'
import { lowestPrices } from '@vitrina/shared/catalog/lowest-prices'
import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import type { Picture } from '@vitrina/shared/platform/picture'
import { toPicture } from '../media/pictures'
import type { ListedCategory, ListedOption, ListedValue, Listing } from '../store/listing'

export function categoryView(category: ListedCategory, locale: Locale): CategoryView {
  const { slug, name, department } = category
  return { slug, name: textIn(locale, name), shortName: shownName(locale, category), department }
}

export function valueView({ key, label, swatch }: ListedValue, locale: Locale): OptionValueView {
  return { key, label: textIn(locale, label), swatch }
}

function optionView({ key, name, values }: ListedOption, locale: Locale): OptionView {
  return {
    key,
    kind: optionKind(key),
    name: textIn(locale, name),
    values: values.map((value) => valueView(value, locale)),
  }
}

export function cardPictures(images: Listing['images'], locale: Locale): Picture[] {
  return images.slice(0, 2).map((image) => toPicture(image, locale))
}

export function productCard(listing: Listing, locale: Locale): ProductCard {
  const { variants } = listing
  return {
    id: listing._id,
    slug: listing.slug,
    name: textIn(locale, listing.name),
    category: categoryView(listing.category, locale),
    ...lowestPrices(variants),
    featured: listing.featured,
    isNew: !listing.imported && isNew(listing.listedAt, new Date()),
    inStock: variants.some((variant) => variant.inStock),
    rating: listing.rating,
    pictures: cardPictures(listing.images, locale),
    options: listing.options.map((option) => optionView(option, locale)),
    variants: variants.map(({ id, options, price, inStock }) => ({ id, options, price, inStock })),
  }
}
