import { MAX_VARIANTS, UNCATEGORIZED } from '@vitrina/shared/catalog/catalog-terms'
import { productChangesSchema } from '@vitrina/shared/catalog/product-schemas'
import { inEachLocale, LOCALES, textIn } from '@vitrina/shared/i18n/locales'
import { ALL_VARIANTS, type ImportSwitches } from '@vitrina/shared/operations/import-switches'
import { excerpt, type Problem } from '@vitrina/shared/operations/problems'
import { inEachSearchText, type SearchText } from '@vitrina/shared/platform/search-texts'
import type { WholeChanges } from '../../../modules/catalog/products/apply-changes'
import { combinationOf } from '../../../modules/catalog/products/product-rules'
import type { ProductDocument } from '../../../modules/catalog/store/products'
import { canonicalText } from '../../../modules/localization/texts/unit-value'
import type { Category, CategoryClues } from './category-book'
import { CODES } from './codes'
import type { Edits } from './keep-edits'
import type { MatchedItem } from './match-products'
import { mergeVariants, type GivenVariant, type MergedVariants } from './merge-variants'
import type { Vocabulary } from './vocabulary'

export type PlannedItem = MatchedItem & CategoryClues

export type Finding = Pick<Problem, 'code' | 'values'>

/** One item beside what the shop has of it. */
export interface Case {
  item: PlannedItem
  edits: Edits
  saved?: ProductDocument
  vocabulary: Vocabulary
  switches: ImportSwitches
}

export interface Draft extends Omit<MergedVariants, 'variants'> {
  changes: WholeChanges
  warnings: Finding[]
}

/** As much as the product form may send. A product and its versions must each fit a document. */
const MAX_STORED_DESCRIPTION = 1024 * 1024

/** A product that the owner has placed stays where it is, unless she says otherwise. */
function categoryOf({
  item,
  edits,
  saved,
  vocabulary,
  switches,
}: Case): Category | null | undefined {
  const { categories } = vocabulary
  const asked = categories.asked({ ...item, category: edits.category })
  if (asked !== undefined) return asked
  const current = saved && categories.byId.get(String(saved.category))
  if (!current) return categories.suited(item)
  const mayMove = switches.moveCategories || current.slug === UNCATEGORIZED
  return mayMove && item.categoryName && !item.category ? categories.suited(item) : current
}

/** Null when rows that were left as exported and rows that weren't have different options. */
function variantsOf({
  item,
  edits,
  saved,
  vocabulary,
}: Case): { options: string[]; variants: GivenVariant[] } | null {
  const stored = (saved?.options ?? []).map(String)
  const worded = edits.variants.filter(({ optionValues }) => optionValues)
  const options =
    worded.length > 0
      ? item.options.map((option) => vocabulary.option(option, { had: stored }))
      : stored
  const isSame = combinationOf(options) === combinationOf(stored)
  if (!isSame && worded.length < edits.variants.length) return null
  const had = (saved?.variants ?? []).flatMap(({ optionValues = [] }) => optionValues.map(String))
  const variants = edits.variants.map(({ optionValues, editedIn, ...variant }) => ({
    ...variant,
    optionValues:
      optionValues?.map((value, index) =>
        vocabulary.value(options[index] ?? '', value, { had, editedIn }),
      ) ?? (saved?.variants.find(({ id }) => id === variant.id)?.optionValues ?? []).map(String),
  }))
  return { options: isSame ? stored : options, variants }
}

function textsOf({ edits, saved }: Case): Pick<WholeChanges, 'name' | 'description' | SearchText> {
  return {
    ...inEachSearchText((text) => edits[text]),
    name: inEachLocale((locale) => edits.name[locale] || undefined),
    description: inEachLocale((locale) => {
      const [given, current] = [edits.description[locale], saved?.description?.[locale]]
      const isSame = current && canonicalText(given) === canonicalText(current)
      return isSame ? undefined : (given ?? undefined)
    }),
  }
}

/** What saving the product would refuse, which shows only against what the shop already has. */
function faultOf(changes: WholeChanges): Finding | undefined {
  const { options, variants, description } = changes
  if (variants.length > MAX_VARIANTS)
    return { code: 'tooManyWithKept', values: { limit: MAX_VARIANTS } }
  if (new Set(options).size < options.length) return { code: 'sameOptions' }
  const combinations = new Set(variants.map((variant) => combinationOf(variant.optionValues)))
  if (combinations.size < variants.length) return { code: 'sameValues' }
  if (JSON.stringify(description).length > MAX_STORED_DESCRIPTION)
    return { code: 'longDescription' }
  // The reader built the description, and checking it again is slow.
  const { error } = productChangesSchema.safeParse({ ...changes, description: undefined })
  const field = error?.issues[0]?.path.join('.')
  return field === undefined ? undefined : { code: 'refusedValue', values: { field } }
}

/** That a spreadsheet dropped a code's leading zeros shows only beside the stored one. */
function keepLeadingZeros(changes: WholeChanges, saved?: ProductDocument): Finding[] {
  return changes.variants.flatMap((variant) =>
    CODES.flatMap((name) => {
      const stored = String(saved?.variants.find(({ id }) => id === variant.id)?.[name])
      const value = /^0+([1-9]\d*)$/.exec(stored)?.[1]
      if (!value || variant[name] !== value) return []
      variant[name] = undefined
      return { code: 'lostZeros', values: { value, stored } } as const
    }),
  )
}

/** Whether a row gives one of the shop's values another swatch, which only the value's own form can. */
function isRecoloured({ edits, vocabulary }: Case, given: GivenVariant[]): boolean {
  return edits.variants.some(({ optionValues = [] }, row) =>
    optionValues.some(({ label, swatch }, index) => {
      const term = vocabulary.terms.values.get(given[row]?.optionValues[index] ?? '')
      const isItsWord = LOCALES.every(
        (locale) => (label[locale] ?? '') === (term?.label?.[locale] ?? ''),
      )
      return swatch && isItsWord && swatch !== term?.swatch
    }),
  )
}

/** Whether its key decided against both of its names. */
function isMisnamed({ edits, vocabulary }: Case, category: Category): boolean {
  const { slug, name = {} } = edits.category ?? {}
  const isOther = (text: string | null | undefined): boolean =>
    Boolean(text) && !vocabulary.categories.isCalled(category, text ?? '')
  return slug === category.slug && LOCALES.every((locale) => isOther(name[locale]))
}

/** An item's edits as changes that a save takes, with ids for its words; or why there can be none. */
export function draftProduct(facts: Case): Draft | Finding {
  const { item, edits, saved, vocabulary, switches } = facts
  const { locale, terms } = vocabulary
  const category = categoryOf(facts)
  if (!category) {
    const value = excerpt(item.chosenCategory ?? item.category?.slug ?? '')
    return { code: 'unknownCategory', values: { value } }
  }
  const given = variantsOf(facts)
  if (!given) return { code: 'otherOptions' }
  // A price list would otherwise leave one untracked variant in place of every size.
  if (saved?.options?.length && given.options.length === 0) return { code: 'noOptions' }

  const mayRemove = !edits.hasEveryVariant && given.variants.length > 0
  const { variants, ...merged } = mergeVariants(given, saved, {
    wordOf: (value) => textIn(locale, terms.values.get(value)?.label),
    removes: (id) =>
      mayRemove && [id, ALL_VARIANTS].some((each) => switches.remove?.includes(each)),
  })
  const { visible, featured, pickupOnly, tags, slug } = edits
  const changes: WholeChanges = {
    ...textsOf(facts),
    ...{ handle: item.handle, category: String(category._id), options: given.options },
    ...{ variants, visible, featured, pickupOnly, tags, slug },
  }
  const fault = faultOf(changes)
  if (fault) return fault

  const warnings = keepLeadingZeros(changes, saved)
  if (isRecoloured(facts, given.variants)) warnings.push({ code: 'swatchKept' })
  if (isMisnamed(facts, category)) {
    const value = excerpt(textIn(locale, category.name))
    warnings.push({ code: 'categoryByKey', values: { value } })
  }
  return { ...merged, changes, warnings }
}
