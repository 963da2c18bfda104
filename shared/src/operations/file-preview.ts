import type { Encoding } from '../platform/encodings'
import type { LayoutName } from './import-fields'
import type { ImportAction, ImportChange } from './import-views'
import type { DescribedProblem } from './problems'

export interface ReviewedItem {
  row: number
  name: string
  action: ImportAction
  changes: ImportChange[]
}

export type ReviewedTotals = Record<ImportAction | 'leftOut' | 'errors' | 'warnings', number>

/** What the preview of any file says, whether it holds products or customers. */
export interface FilePreview<
  Field extends string = string,
  Item extends ReviewedItem = ReviewedItem,
> {
  /** Null until the columns that it needs are known. */
  layout: LayoutName | null
  /** Null for XLSX. */
  encoding: Encoding | null
  columns: { header: string; field: Field | null; sample: string }[]
  fields: Field[]
  totals: ReviewedTotals
  items: Item[]
  problems: DescribedProblem[]
}

/** What the owner may say of any file. */
export interface FileChoices<Field extends string = string> {
  encoding?: Encoding
  mapping?: Record<string, Field | null>
  skipErrors?: boolean
}

/** All that has no error, changed or not. */
export function countImportable({ create, update, skip }: ReviewedTotals): number {
  return create + update + skip
}
