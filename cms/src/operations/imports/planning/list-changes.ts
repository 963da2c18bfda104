import { VARIANT_FIELD_NAMES } from '@vitrina/shared/catalog/variant-fields'
import { isLocale, LOCALES, otherLocale, textIn, type Locale } from '@vitrina/shared/i18n/locales'
import type { CatalogProduct, ImportVariant } from '@vitrina/shared/operations/import-item'
import type { ChangeValue, ImportChange } from '@vitrina/shared/operations/import-views'
import { plainText } from '@vitrina/shared/platform/rich-text'
import { SEARCH_TEXTS } from '@vitrina/shared/platform/search-texts'
import { readDescriptionHtml } from '../reading/layouts/description-html'
import { productFacts, variantFacts, type ProductFact, type VariantFact } from '../round-trip/facts'

const SHOWN: ProductFact[] = [
  ...LOCALES.flatMap((locale) => [`name.${locale}`, `description.${locale}`] as const),
  ...(['category', 'visible', 'featured', 'pickupOnly', 'tags', 'handle', 'slug'] as const),
  ...SEARCH_TEXTS.flatMap((text) => LOCALES.map((locale) => `${text}.${locale}` as const)),
]
const SHOWN_OF_VARIANT: VariantFact[] = [...VARIANT_FIELD_NAMES, 'stock']
const EXCERPT_LENGTH = 160

type Value = ChangeValue | undefined

/** As in "M / Negro". Undefined for a product without options. */
export function labelOf({ optionValues }: ImportVariant, locale: Locale): string | undefined {
  return optionValues.map(({ label }) => textIn(locale, label)).join(' / ') || undefined
}

/** Two descriptions' words, from a little before the first that differs. */
function excerpts(values: Value[]): ChangeValue[] {
  const texts = values.map((html) => plainText(readDescriptionHtml(String(html ?? ''))))
  const [one = '', other = ''] = texts
  let same = 0
  while (same < one.length && one[same] === other[same]) same++
  const start = one === other ? 0 : one.lastIndexOf(' ', same - EXCERPT_LENGTH / 4) + 1
  return texts.map((text) => {
    const part = text.slice(start, start + EXCERPT_LENGTH)
    return part
      ? `${start > 0 ? '…' : ''}${part}${text.length > start + part.length ? '…' : ''}`
      : null
  })
}

/** The fact of a variant's options alternates their names and values. */
function valuesOnly(value: Value): ChangeValue {
  return Array.isArray(value) ? value.filter((_, at) => at % 2 === 1).join(' / ') : null
}

export function describeChange(
  fact: ProductFact | VariantFact,
  before: Value,
  after: Value,
  variant?: string,
): ImportChange {
  const [name = fact, locale] = fact.split('.')
  const sides = [before, after]
  const [from = null, to = null] =
    name === 'description' ? excerpts(sides) : name === 'options' ? sides.map(valuesOnly) : sides
  const field = name === 'options' ? 'optionValues' : name
  return { field, ...(isLocale(locale) && { locale }), ...(variant && { variant }), from, to }
}

function differing<Fact extends ProductFact | VariantFact>(
  facts: Fact[],
  [before, after]: [Record<Fact, Value>, Record<Fact, Value>],
  variant?: string,
): ImportChange[] {
  return facts
    .filter((fact) => JSON.stringify(before[fact]) !== JSON.stringify(after[fact]))
    .map((fact) => describeChange(fact, before[fact], after[fact], variant))
}

/** In the file's language, unless only the other one changes. */
function reworded(
  field: string,
  locale: Locale,
  wordsIn: (locale: Locale) => (string | undefined)[],
): ImportChange[] {
  for (const each of [locale, otherLocale(locale)]) {
    const [from = null, to = null] = wordsIn(each)
    if (from !== to) return [{ field, ...(each !== locale && { locale: each }), from, to }]
  }
  return []
}

/** What differs between a product as it is and as it would be. */
export function listChanges(
  before: CatalogProduct,
  after: CatalogProduct,
  locale: Locale,
): ImportChange[] {
  const nameOf = (variant: ImportVariant): string =>
    labelOf(variant, locale) ?? textIn(locale, after.name)
  const ofVariants = after.variants.flatMap((variant): ImportChange[] => {
    const earlier = before.variants.find(({ id }) => id === variant.id)
    const added = { price: variant.price, stock: variant.stock ?? null }
    if (!earlier) return [{ field: 'variant', from: null, to: nameOf(variant), added }]
    return [
      ...reworded('optionValues', locale, (each) => [
        labelOf(earlier, each),
        labelOf(variant, each),
      ]),
      ...differing(
        SHOWN_OF_VARIANT,
        [variantFacts(before, earlier), variantFacts(after, variant)],
        labelOf(variant, locale),
      ),
    ]
  })
  const removed = before.variants.filter(({ id }) => !after.variants.some((each) => each.id === id))
  return [
    ...differing(SHOWN, [productFacts(before), productFacts(after)]),
    ...reworded('options', locale, (each) =>
      [before, after].map(
        ({ options }) => options.map(({ name }) => textIn(each, name)).join(' / ') || undefined,
      ),
    ),
    ...ofVariants,
    ...removed.map((variant) => ({ field: 'variant', from: nameOf(variant), to: null })),
  ]
}
