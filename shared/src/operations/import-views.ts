import type { VariantValues } from '../catalog/variant-fields'
import type { Locale } from '../i18n/locales'
import type { ImportCatalog } from './import-catalog'
import type { ImportResult, ImportTotals, TimedSale } from './import-item'
import type { DescribedProblem } from './problems'

/** `skip`: the shop already has it just as the file does. */
export type ImportAction = 'create' | 'update' | 'skip'

/** Money is in centavos, a category is its slug, and null stands for nothing. */
export type ChangeValue = string | number | boolean | string[] | null

export interface ImportChange {
  field: string
  /** The language of a text. */
  locale?: Locale
  /** The label of the variant that it is about, where the product has options. */
  variant?: string
  from: ChangeValue
  to: ChangeValue
  /** Of a variant that is added. */
  added?: { price: number; stock: number | null }
}

/** A variant that the shop has and the file doesn't. */
export interface LeftVariant {
  id: string
  label: string
  sku: string | null
  stock: number | null
}

export interface PreviewItem {
  row: number
  handle: string
  name: string
  action: ImportAction
  /** Empty for a new product. */
  changes: ImportChange[]
  /** The slug of the category that it would be in. */
  category: string
  visible: boolean
  pickupOnly: boolean
  tags: string[]
  /** As the file has them. `stock` is null when untracked. */
  variants: (VariantValues & { label: string | null; stock: number | null; sale?: TimedSale })[]
}

export interface PreviewTotals extends ImportTotals, Record<ImportAction, number> {
  /** Products that can't be imported, which no other figure counts. */
  leftOut: number
  errors: number
  warnings: number
  /** Those that `images=1` could download. */
  pictures: number
  /** Products whose sale has dates, and so becomes a discount. */
  timedSales: number
  /** Products with a variant that the import would put on sale with no limit. */
  unlimited: number
  /** Products that it would add hidden, or hide. */
  hidden: number
  /** Products that it would add with no category. */
  uncategorized: number
  /** Variants whose stock `updateStock` sets. */
  otherStock: number
  /** Products that `moveCategories` moves. */
  otherCategory: number
  /** Products that were edited in the shop since the export, in cells that the file didn't change. */
  editedInShop: number
  /** Products, and variants of others, that `restoreDeleted` brings back. */
  deletedProducts: number
  deletedVariants: number
  conflicts: number
  leftBehind: number
}

interface OfProduct {
  row: number
  product: string
}

/** A cell that both the shop and the file changed since the export. `from` is the shop's. */
export type Conflict = ImportChange & OfProduct

export interface NewCategory {
  slug: string
  name: string
}

export interface CategoryMapping {
  /** What the file calls it: the key in `categories`. */
  text: string
  count: number
  /** Where most of its products would go. */
  slug: string
  /** Choosing this slug makes a category of its text. Null where the shop has it already. */
  own: NewCategory | null
}

/** `POST /api/staff/imports/preview`. `limit` shortens `items`, and nothing else. */
export interface ImportPreview extends Omit<
  ImportCatalog,
  'categories' | 'items' | 'skipped' | 'problems'
> {
  categories: CategoryMapping[]
  /** Those that the import would make. */
  newCategories: NewCategory[]
  /** The first 1,000 of each. */
  conflicts: Conflict[]
  leftBehind: (LeftVariant & OfProduct)[]
  /** An import that is sent this is refused if it would no longer do what the preview showed. */
  stamp: string
  totals: PreviewTotals
  items: PreviewItem[]
  /** The first 1,000, errors first. `POST /api/staff/imports/problems` gives all, as CSV. */
  problems: DescribedProblem[]
}

export interface ImportOutcome extends ImportResult {
  unchanged: number
  /** Products left out for their errors. */
  leftOut: number
  /** Existing variants whose stock was set. */
  restocked: number
}

/** Why undoing an import left a product, or a part of it, as it is. */
export type KeptFor = 'sold' | 'edited'

export interface UndoStatus {
  state: 'running' | 'done' | 'failed'
  done: number
  total: number
  removed: number
  restored: number
  kept: number
  /** The first 1,000 of those kept. */
  keptProducts: { id: number; name: string; reason: KeptFor }[]
}

/** `GET /api/staff/imports/{id}`. `GET /api/staff/imports` gives the latest ten as `items`. */
export interface ImportStatus {
  id: string
  /** Of the products. Pictures go on arriving after `done`. */
  state: 'running' | 'done' | 'failed'
  done: number
  total: number
  startedAt: string
  /** So far. */
  result: ImportOutcome
  /** What came up while writing, such as a picture that failed. The first 1,000. */
  warnings: DescribedProblem[]
  /** Finished when `state` is `done` and `done` reaches `total`. `done` counts the failed too. */
  pictures: { done: number; failed: number; total: number }
  /** Why it is `failed`. */
  failure?: DescribedProblem
  /** Whether `POST /api/staff/imports/{id}/undo` would take it back. */
  canUndo: boolean
  undo?: UndoStatus
}

/** `POST /api/staff/imports/pictures?name=FILE_NAME`, with one picture as the raw body. */
export interface PictureMatch {
  /** Empty when neither the name nor a SKU matches, and then nothing is stored. */
  products: { id: number; name: string }[]
}

/** What the CMS tells `vitrina import`. Without a status, the file was refused. */
export interface CommandImport extends Pick<ImportPreview, 'totals' | 'newCategories'> {
  problems: DescribedProblem[]
  status?: ImportStatus
}

/** What the CMS tells `vitrina import` of a file that it has only read. */
export interface CommandReading extends Pick<
  ImportCatalog,
  'locale' | 'layout' | 'columns' | 'problems'
> {
  isSound: boolean
  totals: ImportTotals
  /** As if every product were new. */
  cautions: Pick<PreviewTotals, 'unlimited' | 'hidden'>
  hasPictures: boolean
  /** As `--json` prints them. Empty unless it was asked for, since they are many. */
  items: object[]
}
