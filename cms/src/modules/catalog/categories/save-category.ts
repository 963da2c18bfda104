import { categoryKey, categoryKeysOf } from '@vitrina/shared/catalog/category-names'
import type { CategoryChanges } from '@vitrina/shared/catalog/staff-categories'
import { DEFAULT_LOCALE, LOCALES, textIn, type Locale } from '@vitrina/shared/i18n/locales'
import { slugify } from '@vitrina/shared/platform/slugify'
import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../../platform/database/transaction'
import { firstFree } from '../../../platform/fields/first-free'
import { invalidField, orNotFound } from '../../../platform/http/refusal'
import { withoutBlanks } from '../products/apply-changes'
import { findCategoriesInOrder } from '../store/categories'
import { findCollectionSlugs } from '../store/product-collections'
import type { StoredCategory } from '../store/terms'

type Names = Partial<Record<'name' | 'shortName', string | null>>

/** A name that it already has is no fault, so two that came alike can still be edited. */
function refuseTakenNames(
  changes: CategoryChanges,
  others: StoredCategory[],
  saved?: StoredCategory,
): void {
  const own = categoryKeysOf(saved ?? {})
  const taken = others.flatMap(categoryKeysOf).filter((key) => !own.includes(key))
  for (const field of ['name', 'shortName'] as const) {
    for (const locale of LOCALES) {
      if (taken.includes(categoryKey(changes[field]?.[locale])))
        throw invalidField(`${field}.${locale}`, 'categories.nameTaken')
    }
  }
}

/** The shop shows the short name, so an old one would hide a rename. */
function namesIn(locale: Locale, changes: CategoryChanges, saved?: StoredCategory): Names {
  const [name, short] = [changes.name?.[locale], changes.shortName?.[locale]]
  const isRenamed = name !== undefined && (name || '') !== (saved?.name?.[locale] || '')
  return withoutBlanks({ name, shortName: short === undefined && isRenamed ? null : short })
}

/** Adds a category after the others, or changes the one with this id. Its slug never changes. */
export function saveCategory(
  req: PayloadRequest,
  changes: CategoryChanges,
  id?: string,
): Promise<void> {
  return inTransaction(req, async (req) => {
    const all = await findCategoriesInOrder(req)
    const saved = id ? orNotFound(all.find(({ _id }) => String(_id) === id)) : undefined
    const others = all.filter((each) => each !== saved)
    const name = { ...saved?.name, ...withoutBlanks(changes.name ?? {}) }
    // Payload saves one language at a time, and one with a name must go first.
    const first = LOCALES.find((locale) => categoryKey(name[locale]))
    if (!first) throw invalidField(`name.${DEFAULT_LOCALE}`, 'productForm.nameNeeded')
    refuseTakenNames(changes, others, saved)

    const common = { collection: 'categories', depth: 0, req } as const
    const { department = saved?.department ?? 'other' } = changes
    const data = { ...namesIn(first, changes, saved), department }
    const taken = [...all.map(({ slug }) => slug), ...(await findCollectionSlugs(req))]
    const place = {
      slug: firstFree(slugify(textIn(first, name)), (slug) => taken.includes(slug)),
      sortOrder: Math.max(0, ...all.map(({ sortOrder }) => sortOrder || 0)) + 1,
    }
    const stored = id
      ? await req.payload.update({ ...common, id, locale: first, data })
      : await req.payload.create({ ...common, locale: first, data: { ...data, ...place } })

    for (const locale of LOCALES.filter((each) => each !== first)) {
      const data = namesIn(locale, changes, saved)
      if (Object.keys(data).length > 0)
        await req.payload.update({ ...common, id: stored.id, locale, data })
    }
  })
}
