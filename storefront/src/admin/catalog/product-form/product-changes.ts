import type { ProductChanges } from '@vitrina/shared/catalog/product-schemas'
import type { StaffProduct } from '@vitrina/shared/catalog/staff-views'
import { someValues, variantValues } from '@vitrina/shared/catalog/variant-fields'
import { inEachLocale } from '@vitrina/shared/i18n/locales'
import { inEachSearchText, type SearchText } from '@vitrina/shared/platform/search-texts'
import {
  draftOf,
  isSame,
  readTyped,
  tagsOf,
  type ProductDraft,
  type VariantDraft,
} from './product-draft'
import { reviseRichText } from './revise-rich-text'

type VariantChanges = NonNullable<ProductChanges['variants']>[number]

/** JSON leaves out what is undefined. */
function ifChanged<Value>(value: Value, before: unknown): Value | undefined {
  return isSame(value, before) ? undefined : value
}

function imagesOf({ images, variants }: ProductDraft): ProductChanges['images'] {
  const offered = variants.flatMap((variant) => variant.optionValues)
  return images.map(({ image, color }) => ({
    image,
    color: color && offered.includes(color) ? color : null,
  }))
}

/** What is no number goes as one that the shop refuses, in its own words. */
function lowStockOf({ lowStock }: ProductDraft): number | null {
  if (!lowStock.trim()) return null
  return /^\s*\d+\s*$/.test(lowStock) ? Number(lowStock) : -1
}

function variantChanges(variant: VariantDraft, saved: StaffProduct | undefined): VariantChanges {
  const { id, seen } = variant
  const before = saved?.variants.find((each) => each.id === id)
  const values = before && variantValues(before)
  const count = variant.isTracked ? Number(variant.stock) : null
  return {
    id,
    optionValues: ifChanged(variant.optionValues, before?.optionValues),
    ...someValues((field) =>
      ifChanged(readTyped(field, variant[field.name]), values?.[field.name]),
    ),
    stock: before && count === seen ? undefined : { count, seen },
  }
}

/** Only what the person changed, so that saving undoes neither a sale nor someone else's edit. */
export function changesOf(draft: ProductDraft, saved: StaffProduct | undefined): ProductChanges {
  const before = draftOf(saved)
  const changedText = (text: 'name' | SearchText): ProductChanges['name'] =>
    ifChanged(
      inEachLocale((locale) => ifChanged(draft[text][locale].trim(), before[text][locale])),
      {},
    )
  const description = inEachLocale((locale) =>
    draft.description[locale] === before.description[locale]
      ? undefined
      : reviseRichText(saved?.description[locale], draft.description[locale]).revised,
  )
  return {
    name: changedText('name'),
    description: ifChanged(description, {}),
    slug: ifChanged(draft.slug.trim(), before.slug),
    ...inEachSearchText(changedText),
    category: ifChanged(draft.category, before.category),
    tags: ifChanged(tagsOf(draft), before.tags),
    images: ifChanged(imagesOf(draft), imagesOf(before)),
    options: ifChanged(draft.options, before.options),
    variants: ifChanged(
      draft.variants.map((variant) => variantChanges(variant, saved)),
      saved?.variants.map(({ id }) => ({ id })),
    ),
    visible: ifChanged(draft.visible, saved?.visible),
    featured: ifChanged(draft.featured, saved?.featured),
    pickupOnly: ifChanged(draft.pickupOnly, saved?.pickupOnly ?? false),
    lowStock: ifChanged(lowStockOf(draft), lowStockOf(before)),
  }
}
