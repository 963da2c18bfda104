import type { Locale } from '../i18n/locales'
import type { Encoding } from '../platform/encodings'
import type { ImportChoices } from './import-choices'
import type { ImportField, LayoutName } from './import-fields'
import type { ImportItem } from './import-item'
import type { DecimalMark } from './numbers'
import type { Problem } from './problems'

export const MAX_FILE_MEGABYTES = 50

export interface ImportColumn<Field = ImportField> {
  /** Its key in a mapping. A blank or repeated header gets its column's letter: "Precio (F)". */
  header: string
  field: Field | null
  /** Its first cell that is not blank, cut short. */
  sample: string
}

export interface ImportCatalog {
  /** Null until the columns give a name and a price. */
  layout: LayoutName | null
  /** Null for a workbook. */
  encoding: Encoding | null
  /** The language of its text, where a column doesn't say. */
  locale: Locale
  /** Null when no number needs one, or when it is ambiguous. */
  decimal: DecimalMark | null
  /** Nothing in the file settles a number such as "1.190". It stays true once the owner chooses. */
  decimalIsAmbiguous: boolean
  /** Empty for a file that can't be read as a table. */
  columns: ImportColumn[]
  /** What a column of this file may be mapped to. */
  fields: ImportField[]
  /** The headers of the columns that could be the price, whichever of them is in use. */
  priceColumns: string[]
  /** A cell such as "CH/M/G", which may be one value or several. It stays once the owner chooses. */
  listExample: string | null
  /** Each `categoryText` of the items, once. */
  categories: string[]
  /** The products that have no error. */
  items: ImportItem[]
  /** How many products were left out. */
  skipped: number
  problems: Problem[]
}

/** A file with errors writes nothing, unless the owner chooses to skip them. */
export function mayImport(
  { items, problems }: { items: unknown[]; problems: Problem[] },
  { skipErrors = false }: Pick<ImportChoices, 'skipErrors'>,
): boolean {
  return items.length > 0 && (skipErrors || problems.every(({ level }) => level !== 'error'))
}
