import { variantValues, type VariantValues } from '@vitrina/shared/catalog/variant-fields'
import { inEachLocale, LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import type { CatalogProduct, ImportVariant } from '@vitrina/shared/operations/import-item'
import type { ChangeValue } from '@vitrina/shared/operations/import-views'
import type { SearchText } from '@vitrina/shared/platform/search-texts'
import { descriptionHtml } from '../reading/layouts/description-html'

// A fact is one thing that a file can say of a product, as a value that can be compared whatever a
// spreadsheet made of its cell. It is undefined where the file says nothing.

type InEach<Name extends string> = `${Name}.${Locale}`
export type Facts<Name extends string> = Record<Name, ChangeValue | undefined>

export type ProductFact =
  | InEach<'name' | 'description' | 'category' | SearchText>
  | 'handle'
  | 'slug'
  | 'category'
  | 'visible'
  | 'featured'
  | 'pickupOnly'
  | 'tags'
  | 'pictures'
  | 'variants'
export type VariantFact = keyof VariantValues | InEach<'options'> | 'swatches' | 'stock'

function inEach<Name extends string>(
  name: Name,
  valueIn: (locale: Locale) => ChangeValue | undefined,
): Facts<InEach<Name>> {
  const values = inEachLocale(valueIn)
  const entries = LOCALES.map((locale) => [`${name}.${locale}`, values[locale]])
  return Object.fromEntries(entries) as Facts<InEach<Name>>
}

export function productFacts(product: CatalogProduct): Facts<ProductFact> {
  const { handle, name, description, category, visible, featured, tags } = product
  return {
    ...inEach('name', (locale) => name[locale] || undefined),
    ...inEach('description', (locale) => descriptionHtml(description[locale]) || undefined),
    ...inEach('category', (locale) => category?.name?.[locale] || undefined),
    ...{ handle, category: category?.slug, visible, featured, tags },
    pictures: product.pictures.map(({ source }) => source),
    variants: [...new Set(product.variants.flatMap(({ id }) => id ?? []))].sort(),
    slug: product.slug,
    pickupOnly: product.pickupOnly,
    ...inEach('searchTitle', (locale) => product.searchTitle?.[locale] || undefined),
    ...inEach('searchDescription', (locale) => product.searchDescription?.[locale] || undefined),
  }
}

export function variantFacts(
  { options }: CatalogProduct,
  variant: ImportVariant,
): Facts<VariantFact> {
  const { optionValues, stock } = variant
  const values: Facts<keyof VariantValues> = variantValues(variant)
  // A price of 0 before the sale is no sale.
  values.compareAtPrice ||= null
  for (const name of Object.keys(values) as (keyof VariantValues)[]) {
    if (variant[name] === undefined) values[name] = undefined
  }
  return {
    ...values,
    ...inEach('options', (locale) =>
      options.flatMap(({ name }, index) => [
        name[locale] ?? '',
        optionValues[index]?.label[locale] ?? '',
      ]),
    ),
    swatches: optionValues.map(({ swatch }) => swatch ?? ''),
    stock,
  }
}
