import type { Locale } from '@vitrina/shared/i18n/locales'
import type { ProblemCode } from '@vitrina/shared/operations/problems'
import type { Row } from '../../../../platform/spreadsheets/rows'

/** How one program names its columns. */
export interface TableLayout<Field extends string> {
  /** A file of this layout has a header from each list. */
  signs: string[][]
  /** Each field's headers, the likeliest first. Case, accents and spacing don't count. */
  headers: Partial<Record<Field, string[]>>
  /** For a field that none of its headers found: what a header's slug may look like. */
  patterns?: Partial<Record<Field, RegExp>>
  /** Without a column for the first field, the second's serves. */
  standIns?: [Field, Field][]
  /** Settles, in place, what a list of headers can't. There are no rows while the header is sought. */
  refine?: (headers: string[], fields: (Field | null)[], rows: Row[]) => void
}

/** What a file is to hold, such as products or customers. */
export interface TableKind<Field extends string, Layout extends TableLayout<Field>> {
  layouts: Layout[]
  /** For a file with the signs of none of them. */
  plainLayout: Layout
  /** A file must have a column for one of each entry's fields. */
  needs: { anyOf: Field[]; problem: ProblemCode }[]
  /** Fields that may take several columns. */
  repeatable?: Field[]
  /** The field of a column that names its language, as "Nombre (inglés)" does. */
  inLocale?: (field: Field, locale: Locale) => Field
  /** The messages that name what the file is to hold. `otherSheet` is a warning, given `value`. */
  problems: Record<'unknownLayout' | 'empty' | 'otherSheet', ProblemCode>
}

export type AnyKind<Field extends string> = TableKind<Field, TableLayout<Field>>

export function unmetNeeds<Field extends string>(
  fields: (Field | null)[],
  { needs }: AnyKind<Field>,
): AnyKind<Field>['needs'] {
  return needs.filter(({ anyOf }) => !anyOf.some((field) => fields.includes(field)))
}
