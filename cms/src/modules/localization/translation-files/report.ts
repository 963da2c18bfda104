import type { Locale } from '@vitrina/shared/i18n/locales'

export const FILE_FORMATS = ['xliff', 'csv'] as const
export type FileFormat = (typeof FILE_FORMATS)[number]

/** The response header that says how many files an export takes. */
export const PARTS_HEADER = 'Export-Parts'

/** In the order that a preview lists them. Only `ready` is written. */
export const OUTCOMES = [
  'problem',
  'stale',
  'conflict',
  'incomplete',
  'ready',
  'same',
  'untouched',
] as const
export type Outcome = (typeof OUTCOMES)[number]

export interface ImportOptions {
  /** Import the rest of a file in which some texts have a `problem`. */
  skipProblems: boolean
  /** Overwrite translations that were written since the export. */
  replace: boolean
}

export interface ReportItem {
  outcome: Outcome
  /** The texts that share this source, translation and outcome. */
  ids: string[]
  context: string
  /** As it is now. */
  source: string
  stored: string
  translation: string
  /** Of a `problem`, in the reader's language. */
  message?: string
}

export interface ImportReport {
  target: Locale
  counts: Record<Outcome, number>
  /** Without the `same` and the `untouched`. */
  items: ReportItem[]
}
