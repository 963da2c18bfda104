import { isLocale, type Locale } from '@vitrina/shared/i18n/locales'

/** What a row's id says. Nothing about an export is stored, so the id says it all. */
export interface EntryKey {
  target: Locale
  unitId: string
  sourceHash: string
  /** Which segment of a rich text, from 1. Null for other texts. */
  segment: number | null
}

/** One row or `trans-unit` on its way out. */
export interface ExportEntry {
  key: EntryKey
  /** The other texts that have the same source. */
  twinIds: string[]
  context: string
  notes: string[]
  source: string
  /** The outdated translation, if there is one. */
  previous: string
}

/** One row or `trans-unit` on its way back. */
export interface ImportEntry {
  key: EntryKey
  twinIds: string[]
  translation: string
  /** `unreviewed` is marked as still needing work. `untouched` is also just as it was exported. */
  progress: 'done' | 'unreviewed' | 'untouched' | 'partial'
}

const KEY = /^(\w+)\/([^\s@]+)@([\w-]+)(?:#([1-9]\d{0,4}))?$/

export function writeKey({ target, unitId, sourceHash, segment }: EntryKey): string {
  return `${target}/${unitId}@${sourceHash}${segment ? `#${segment}` : ''}`
}

export function readKey(id: string): EntryKey | undefined {
  const [, target, unitId, sourceHash, segment] = KEY.exec(id.trim()) ?? []
  if (!isLocale(target) || !unitId || !sourceHash) return undefined
  return { target, unitId, sourceHash, segment: segment ? Number(segment) : null }
}

export function readIds(list: string): string[] {
  return list.split(/\s+/).filter(Boolean)
}
