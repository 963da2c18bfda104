import type { Locale } from '@vitrina/shared/i18n/locales'
import type { RichText } from '@vitrina/shared/platform/rich-text'

export const UNIT_STATUSES = ['missing', 'outdated', 'current'] as const
export type UnitStatus = (typeof UNIT_STATUSES)[number]

/** `message` is ICU syntax. Only `rich` has a `RichText` for its value. */
export type UnitFormat = 'plain' | 'message' | 'rich'
export type UnitValue = string | RichText

/** One localized text, seen from the language that it is translated into. */
export interface TranslationUnit {
  /** `<kind>:<document>:<path>`. Rows are named by their ids, so it survives reordering. */
  id: string
  /** A collection's slug, `globals` or `wording`. */
  kind: string
  /** Where the text is, in the reader's language: "Blusa de lino · Descripción". */
  context: string
  format: UnitFormat
  /** Whether line breaks belong in it. */
  isMultiline: boolean
  source: UnitValue
  target: UnitValue | null
  status: UnitStatus
  sourceHash: string
  /** Empty while the text is missing. */
  targetHash: string
  /** The text is that of a draft, and its translation goes into the draft too. */
  isDraft: boolean
  /** Its document's page in the CMS. */
  /** Null where translators can't open its document. */
  editPath: string | null
}

export interface UnitFilter {
  target: Locale
  kind?: string
  /** `pending` is missing or outdated. Without it, every status. */
  status?: UnitStatus | 'pending'
  search?: string
}

export interface TranslationEdit {
  id: string
  /** Of the source that was translated. The edit is refused if that has changed since. */
  sourceHash: string
  /** If given, the edit is refused when someone else has changed the translation too. */
  targetHash?: string
  /** The stored translation, sent unchanged, confirms it as still right. */
  value: UnitValue
}

export interface EditProblem {
  id: string
  reason: 'unknown' | 'stale' | 'invalid'
  /** In the reader's language. */
  message: string
}
