import { someValues, type VariantValues } from '@vitrina/shared/catalog/variant-fields'
import { inEachLocale, LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import type { CatalogProduct, ImportVariant } from '@vitrina/shared/operations/import-item'
import type { ImportChange } from '@vitrina/shared/operations/import-views'
import type { ImportSwitches } from '@vitrina/shared/operations/import-switches'
import { inEachSearchText, type SearchText } from '@vitrina/shared/platform/search-texts'
import { fold } from '@vitrina/shared/platform/slugify'
import {
  productFacts,
  variantFacts,
  type Facts,
  type ProductFact,
  type VariantFact,
} from '../round-trip/facts'
import {
  isSameFact,
  productAsExported,
  variantAsExported,
  type WasExported,
} from '../round-trip/fingerprints'
import { describeChange, labelOf } from './list-changes'

export interface EditedVariant
  extends
    Partial<VariantValues>,
    Partial<Pick<ImportVariant, 'id' | 'stock' | 'isSold' | 'optionValues'>> {
  /** The languages in which its option values were edited. */
  editedIn?: Locale[]
}

/** What is to be applied of a file's product. What is undefined stays as the shop has it. */
export interface Edits extends Pick<
  CatalogProduct,
  | 'name'
  | 'description'
  | 'category'
  | 'visible'
  | 'featured'
  | 'pickupOnly'
  | 'tags'
  | 'pictures'
  | 'slug'
  | SearchText
> {
  variants: EditedVariant[]
  /** Edited both in the file and in the shop: from what the shop has, to what the file has. */
  conflicts: ImportChange[]
  /** The shop has edits since the export, which the file's untouched cells don't undo. */
  isBehind: boolean
  /** It has every variant that was exported, so any other was added to the shop since. */
  hasEveryVariant: boolean
  /** Its rows for variants that were deleted since. */
  deleted: number
}

interface Sides<Fact extends string> {
  file: Facts<Fact>
  shop: Facts<Fact>
  was: WasExported<Fact>
  /** Of the variant. */
  label?: string
}

interface Asked extends ImportSwitches {
  locale: Locale
  /** Whether the product's category goes by this name. */
  isItsCategory: (name: string) => boolean
}

/** Decides each fact of one product, and remembers what the owner should hear of. */
class Judge {
  readonly conflicts: ImportChange[] = []
  isBehind = false

  constructor(private readonly switches: ImportSwitches) {}

  /** The facts to apply, among some that stand or fall together. */
  edited<Fact extends ProductFact | VariantFact>(
    { file, shop, was, label }: Sides<Fact>,
    facts: Fact[],
    isInShop = (fact: Fact): boolean => isSameFact(file[fact], shop[fact]),
  ): Fact[] {
    const given = facts.filter((fact) => file[fact] !== undefined)
    const edited = given.filter((fact) => !was(fact, file[fact]))
    // Stock is behind after any sale.
    if (edited.length === 0)
      this.isBehind ||= given.some((fact) => fact !== 'stock' && !isInShop(fact))
    const first = edited.find((fact) => !isInShop(fact))
    if (!first) return []
    if (edited.every((fact) => was(fact, shop[fact]) || isInShop(fact))) return edited
    this.conflicts.push(describeChange(first, shop[first], file[first], label))
    return this.switches.overwrite ? edited : []
  }
}

const OPTIONS = LOCALES.map((locale) => `options.${locale}` as const)
const CATEGORY = [...LOCALES.map((locale) => `category.${locale}` as const), 'category' as const]

function editsOfVariant(
  variant: ImportVariant,
  sides: Sides<VariantFact>,
  judge: Judge,
  { updateStock }: ImportSwitches,
): EditedVariant {
  const { file, shop, was } = sides
  const takes = (fact: VariantFact): boolean => judge.edited(sides, [fact]).length > 0
  const hasWords = (fact: VariantFact): boolean =>
    fold(String(file[fact])) === fold(String(shop[fact]))
  const edited = judge.edited(sides, OPTIONS, hasWords)
  const isRecoloured = !was('swatches', file.swatches) && OPTIONS.every(hasWords)
  // Stock that is not to be updated is no conflict, but the preview says that it was edited.
  const takesStock = updateStock ? takes('stock') : !was('stock', file.stock)
  return {
    id: variant.id,
    ...someValues(({ name }) => (takes(name) ? variant[name] : undefined)),
    stock: takesStock || variant.isSold ? variant.stock : undefined,
    isSold: variant.isSold,
    optionValues: edited.length > 0 || isRecoloured ? variant.optionValues : undefined,
    editedIn: LOCALES.filter((locale) => edited.includes(`options.${locale}`)),
  }
}

/** A row copied to add a variant has the first one's id. The first is the one with its values. */
function isCopy(
  variant: ImportVariant,
  item: CatalogProduct,
  was: WasExported<VariantFact>,
): boolean {
  if (!item.variants.some((other) => other !== variant && other.id === variant.id)) return false
  const facts = variantFacts(item, variant)
  return !OPTIONS.every((fact) => was(fact, facts[fact]))
}

/**
 * Of rows that the shop exported from this product, only the cells that were edited since. Any other
 * file says all that it holds.
 */
export function keepEdits(
  item: CatalogProduct,
  current: CatalogProduct | undefined,
  asked: Asked,
): Edits {
  const productId = current?.id ?? ''
  const was = current && productAsExported(productId, item)
  if (!was) return { ...item, conflicts: [], isBehind: false, hasEveryVariant: false, deleted: 0 }

  const judge = new Judge(asked)
  const sides = { file: productFacts(item), shop: productFacts(current), was }
  const takes = (fact: ProductFact): boolean => judge.edited(sides, [fact]).length > 0

  let deleted = 0
  const variants = item.variants.flatMap((variant): EditedVariant | [] => {
    const wasVariant = variantAsExported(productId, variant)
    if (!wasVariant) return variant
    if (isCopy(variant, item, wasVariant)) return { ...variant, id: undefined }
    const saved = current.variants.find(({ id }) => id === variant.id)
    if (!saved) deleted++
    if (!saved) return asked.restoreDeleted ? variant : []
    const [file, shop] = [variantFacts(item, variant), variantFacts(current, saved)]
    const label = labelOf(saved, asked.locale)
    return editsOfVariant(variant, { file, shop, was: wasVariant, label }, judge, asked)
  })

  const cells = judge.edited(sides, CATEGORY, (fact) =>
    fact === 'category'
      ? sides.file.category === sides.shop.category
      : asked.isItsCategory(String(sides.file[fact])),
  )
  const category = {
    slug: cells.includes('category') ? item.category?.slug : undefined,
    name: inEachLocale((locale) =>
      cells.includes(`category.${locale}`) ? item.category?.name?.[locale] : undefined,
    ),
  }
  // Without the product's first row, a blank cell is not one that was emptied.
  const hasOwnCells = item.category !== undefined || item.visible !== undefined
  return {
    name: inEachLocale((locale) => (takes(`name.${locale}`) ? item.name[locale] : undefined)),
    description: inEachLocale((locale) =>
      takes(`description.${locale}`) ? item.description[locale] : undefined,
    ),
    slug: takes('slug') ? item.slug : undefined,
    ...inEachSearchText((text) =>
      inEachLocale((locale) => (takes(`${text}.${locale}`) ? item[text]?.[locale] : undefined)),
    ),
    category: cells.length > 0 ? category : undefined,
    visible: takes('visible') ? item.visible : undefined,
    featured: takes('featured') ? item.featured : undefined,
    pickupOnly: takes('pickupOnly') ? item.pickupOnly : undefined,
    tags: hasOwnCells && takes('tags') ? item.tags : undefined,
    pictures: was('pictures', sides.file.pictures) ? [] : item.pictures,
    variants,
    conflicts: judge.conflicts,
    isBehind: judge.isBehind,
    hasEveryVariant: was('variants', sides.file.variants),
    deleted,
  }
}
