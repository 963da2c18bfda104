import type { ProductChanges } from '@vitrina/shared/catalog/product-schemas'
import { tidyTags } from '@vitrina/shared/catalog/tags'
import { someValues } from '@vitrina/shared/catalog/variant-fields'
import { SEARCH_TEXTS } from '@vitrina/shared/platform/search-texts'
import { newId, toId } from '../../../platform/database/ids'
import type { ProductDocument, StoredVariant } from '../store/products'

/** Changes that name the product, its category and every option and variant that it will have. */
export type WholeChanges = Omit<ProductChanges, 'version' | 'images' | 'lowStock'> &
  Required<Pick<ProductChanges, 'handle' | 'category' | 'options' | 'variants'>>

/** Leaves out what is undefined, so that it keeps its stored value. */
export function withoutBlanks<Values extends object>(values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as Values
}

function blankProduct(): Omit<ProductDocument, 'handle' | 'category'> {
  const now = new Date()
  const defaults = { visible: true, featured: false, pickupOnly: false, demo: false, __v: 0 }
  return {
    _id: newId(),
    number: 0,
    variants: [],
    createdAt: now,
    updatedAt: now,
    ...defaults,
  }
}

/** The document as Payload would store it after these changes. A new one has no number yet. */
export function applyChanges(changes: WholeChanges, saved?: ProductDocument): ProductDocument {
  const before = saved ?? blankProduct()
  const { handle, visible = before.visible, featured = before.featured } = changes
  const variants = changes.variants.map((given): StoredVariant => {
    const { id = String(newId()), optionValues } = given
    return {
      price: 0,
      ...before.variants.find((variant) => variant.id === id),
      id,
      ...someValues(({ name }) => given[name]),
      ...(optionValues && { optionValues: optionValues.map(toId) }),
    }
  })
  const searchTexts = SEARCH_TEXTS.map(
    (text) => [text, { ...before[text], ...withoutBlanks(changes[text] ?? {}) }] as const,
  ).filter(([, written]) => Object.keys(written).length > 0)
  return {
    ...before,
    ...(saved && { images: saved.images ?? [] }),
    handle,
    ...(changes.slug && { slug: changes.slug }),
    name: { ...before.name, ...withoutBlanks(changes.name ?? {}) },
    description: { ...before.description, ...withoutBlanks(changes.description ?? {}) },
    ...Object.fromEntries(searchTexts),
    category: toId(changes.category),
    tags: tidyTags(changes.tags ?? before.tags ?? []),
    options: changes.options.map(toId),
    variants,
    visible,
    featured,
    pickupOnly: changes.pickupOnly ?? before.pickupOnly ?? false,
  }
}
