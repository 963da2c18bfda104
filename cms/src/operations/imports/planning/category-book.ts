import { MAX_NAME_LENGTH, UNCATEGORIZED } from '@vitrina/shared/catalog/catalog-terms'
import { LOCALES, textIn, type Locale, type Localized } from '@vitrina/shared/i18n/locales'
import type { ImportCategory, ImportItem } from '@vitrina/shared/operations/import-item'
import { fold, slugify } from '@vitrina/shared/platform/slugify'
import { singularAndPlural } from '../../../modules/catalog/categories/singular-and-plural'
import type { StoredCategory } from '../../../modules/catalog/store/terms'
import { newId, type Stored } from '../../../platform/database/ids'
import { firstFree } from '../../../platform/fields/first-free'
import { saysNothing } from '../reading/cells/read-categories'
import { departmentOf, kindOf } from './kinds-of-goods'
import { nameKey } from './name-key'
import type { TermWrite } from './vocabulary'

export type Category = Stored<StoredCategory>

/** What a file says of a product's category. */
export interface CategoryClues extends Pick<
  ImportItem,
  'category' | 'chosenCategory' | 'categoryText' | 'categoryHints'
> {
  /** For the category that its text would make. */
  categoryName?: string
}

function stepsOf(path: string): string[] {
  return path.split('>').flatMap((step) => (slugify(step) ? step.trim() : []))
}

/**
 * Names each of a file's categories after its last step. Where paths end alike, as "Vestidos > Largos"
 * and "Faldas > Largos" do, the step before keeps them apart.
 */
export function nameCategories(texts: string[]): Map<string, string> {
  const parents = new Map<string, Set<string>>()
  for (const steps of texts.map(stepsOf)) {
    const [parent, leaf] = [slugify(steps.at(-2) ?? ''), slugify(steps.at(-1) ?? '')]
    if (parent) parents.set(leaf, (parents.get(leaf) ?? new Set()).add(parent))
  }
  const names = texts.flatMap((text): [string, string][] => {
    const steps = stepsOf(text)
    const leaf = slugify(steps.at(-1) ?? '')
    if (!leaf || saysNothing(leaf)) return []
    const name = steps.slice((parents.get(leaf)?.size ?? 0) > 1 ? -2 : -1).join(' - ')
    return [[text, (name.charAt(0).toUpperCase() + name.slice(1)).slice(0, MAX_NAME_LENGTH)]]
  })
  return new Map(names)
}

/** Finds the category that a file means, or makes it. It never changes one that the shop has. */
export class CategoryBook {
  readonly byId = new Map<string, Category>()
  private readonly bySlug = new Map<string, Category>()
  /** Of the categories that were merged into another. */
  private readonly heirs = new Map<string, Category>()
  private lastPlace = 0
  private readonly byName = new Map<string, Category>()

  constructor(
    categories: Category[],
    private readonly locale: Locale,
    private readonly writes: TermWrite[],
  ) {
    for (const category of categories) this.put(category)
  }

  /** The owner's choice, or the cells of the shop's own export. Null if it names none that can be. */
  asked(clues: CategoryClues): Category | null | undefined {
    const { chosenCategory: chosen, categoryName = '', category } = clues
    if (chosen) {
      const isToBeMade = chosen === slugify(categoryName)
      return this.bySlug.get(chosen) ?? (isToBeMade ? this.makeFrom(categoryName, clues) : null)
    }
    return category && this.ofCells(category)
  }

  /** The one that its text clearly names, or used to before it was renamed or merged. */
  named({ categoryText = '', categoryName }: CategoryClues): Category | undefined {
    if (!categoryName) return undefined
    const longer = stepsOf(categoryText).slice(-2).join(' ')
    for (const name of [longer, categoryName, ...singularAndPlural(categoryName)]) {
      const category = this.byName.get(nameKey(name)) ?? this.onceCalled(name)
      if (category) return category
    }
    return undefined
  }

  isCalled(category: Category | undefined, name: string): boolean {
    return category !== undefined && this.namesOf(category).includes(nameKey(name))
  }

  /** Where the file gives no category, the kind of thing that the product is decides. */
  suited(clues: CategoryClues): Category | undefined {
    if (clues.categoryName) return this.named(clues) ?? this.makeFrom(clues.categoryName, clues)
    return this.guess(clues.categoryHints) ?? this.bySlug.get(UNCATEGORIZED)
  }

  /**
   * An export has a key and two names, and whoever moves a product changes one or two of them. The
   * odd one out is the edit. Where both names agree against the key, the department tells which.
   */
  private ofCells({ slug, name = {}, department }: ImportCategory): Category | null {
    const keyed = this.bySlug.get(slug ?? '')
    const heir = this.heirs.get(slug ?? '')
    const edited = LOCALES.filter((locale) => {
      const given = name[locale] ?? ''
      return slugify(given) && !this.isCalled(keyed, given)
    })
    if (edited.length === 0) return keyed ?? heir ?? null

    const [found] = edited.flatMap((locale) => this.byName.get(nameKey(name[locale])) ?? [])
    if (found && keyed && edited.length === LOCALES.length) {
      return found.department !== department && keyed.department === department ? found : keyed
    }
    const names = Object.fromEntries(edited.map((locale) => [locale, name[locale]]))
    const text = textIn(this.locale, names)
    const known = found ?? (keyed || !slug ? this.onceCalled(text) : heir)
    const likely = (!keyed && department) || this.departmentFor([text])
    return (
      known ??
      this.make({ slug: (!keyed && slug) || slugify(text), name: names, department: likely })
    )
  }

  /** A slug outlasts a new name and a merge. It has no ñ, so "Moños" is not "Monos" for having its slug. */
  private onceCalled(name: string): Category | undefined {
    const category = this.withSlug(slugify(name))
    const isOtherWord =
      category && this.namesOf(category).some((each) => fold(each) === fold(nameKey(name)))
    return isOtherWord ? undefined : category
  }

  private withSlug(slug = ''): Category | undefined {
    return this.bySlug.get(slug) ?? this.heirs.get(slug)
  }

  private guess(hints: string[]): Category | undefined {
    const guessFrom = (hint: string): Category | undefined =>
      this.byName.get(nameKey(hint)) ?? this.withSlug(kindOf(hint, this.locale))
    return hints.map(guessFrom).find(Boolean)
  }

  private departmentFor(hints: string[]): Category['department'] {
    const departments = hints.map(
      (hint) => departmentOf(hint, this.locale) ?? this.guess([hint])?.department,
    )
    return departments.find(Boolean) ?? 'other'
  }

  private makeFrom(text: string, { categoryHints }: CategoryClues): Category {
    const name: Localized = { [this.locale]: text }
    return this.make({ slug: slugify(text), name, department: this.departmentFor(categoryHints) })
  }

  private make(given: Omit<StoredCategory, 'sortOrder'>): Category {
    const slug = firstFree(given.slug, (each) => this.bySlug.has(each))
    const fields = { ...given, slug, sortOrder: this.lastPlace + 1 }
    const category = { _id: newId(), ...fields }
    this.put(category)
    this.writes.push({ collection: 'categories', id: String(category._id), fields, isNew: true })
    return category
  }

  private namesOf({ name, shortName }: Category): string[] {
    return LOCALES.flatMap((locale) => [name?.[locale], shortName?.[locale]]).flatMap(
      (text) => nameKey(text) || [],
    )
  }

  private put(category: Category): void {
    this.byId.set(String(category._id), category)
    this.bySlug.set(category.slug, category)
    for (const slug of category.formerSlugs ?? []) this.heirs.set(slug, category)
    this.lastPlace = Math.max(this.lastPlace, category.sortOrder || 0)
    for (const name of this.namesOf(category)) {
      if (!this.byName.has(name)) this.byName.set(name, category)
    }
  }
}
