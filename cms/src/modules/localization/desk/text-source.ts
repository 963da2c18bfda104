import { createHash } from 'node:crypto'
import type { Locale, Localized } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import type { UnitFormat, UnitValue } from '../texts/unit'

/** One localized field of a document, in both languages. */
export interface Text {
  /** Dotted, with a row's id in place of its position. */
  path: string
  labels: string[]
  format: UnitFormat
  isMultiline: boolean
  values: Localized<UnitValue>
  /** What it says until someone changes it. */
  builtIn?: Record<Locale, string>
}

export interface TextDocument {
  id: string
  /** Differs whenever any of its texts does. */
  stamp: string
  title: Localized
  editPath: string | null
  state: 'live' | 'draft' | 'autosave'
  texts: Text[]
}

/** A kind of thing that holds localized text. */
export interface TextSource {
  kind: string
  label: string
  /** Every document's stamp, by id. */
  stamps: () => Promise<Map<string, string>>
  load: (ids: string[]) => Promise<TextDocument[]>
  /** `values` are by path. */
  write: (document: TextDocument, locale: Locale, values: Map<string, UnitValue>) => Promise<void>
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 16)
}

export function stampsOf(documents: TextDocument[]): Map<string, string> {
  return new Map(documents.map(({ id, stamp }) => [id, stamp]))
}

/** For Payload's operations: as the person, in one language, and with nothing from the other. */
export function asTranslator(
  req: PayloadRequest,
  locale: Locale,
): { req: PayloadRequest; locale: Locale; fallbackLocale: false; overrideAccess: false; depth: 0 } {
  return { req, locale, fallbackLocale: false, overrideAccess: false, depth: 0 }
}
