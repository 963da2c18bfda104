import { isNew, optionKind } from '@vitrina/shared/catalog/catalog-terms'
import type {
  CategoryView,
  OptionValueView,
  OptionView,
  ProductCard,
} from '@vitrina/shared/catalog/catalog-views'
import { otherLocale, textIn, type Locale } from '@vitrina/shared/i18n/locales'
import { toPicture } from '../media/pictures'
import type { ListedCategory, ListedOption, ListedValue, Listing } from '../store/listing'

export function categoryView(
  { slug, name, shortName, department }: ListedCategory,
  locale: Locale,
): CategoryView {
  const short = shortName[locale] || name[locale] || shortName[otherLocale(locale)]
  return { slug, name: textIn(locale, name), shortName: short || textIn(locale, name), department }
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

export function productCard(listing: Listing, locale: Locale): ProductCard {
  const { variants, price } = listing
  return {
    id: listing._id,
    name: textIn(locale, listing.name),
    category: categoryView(listing.category, locale),
    price,
    compareAtPrice: variants.find((variant) => variant.price === price)?.compareAtPrice ?? null,
    priceVaries: variants.some((variant) => variant.price > price),
    featured: listing.featured,
    isNew: isNew(listing.listedAt, new Date()),
    inStock: variants.some((variant) => variant.inStock),
    rating: listing.rating,
    pictures: listing.images.slice(0, 2).map((image) => toPicture(image, locale)),
    options: listing.options.map((option) => optionView(option, locale)),
    variants: variants.map(({ id, options, price, inStock }) => ({ id, options, price, inStock })),
  }
}
