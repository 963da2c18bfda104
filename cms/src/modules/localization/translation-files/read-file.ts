import type { Locale } from '@vitrina/shared/i18n/locales'
import { decodeText } from '../../../platform/spreadsheets/decode-text'
import { MAX_TEXTS_PER_SAVE } from '../texts/desk-schemas'
import { readCsv } from './csv-file'
import { writeKey, type ImportEntry } from './entry'
import { FileProblem, quotedId } from './file-problem'
import { readXliff } from './read-xliff'

/** A translation, and the texts that it is for. */
export interface FileText {
  ids: string[]
  sourceHash: string
  /** One, or one for each segment of a rich text, in any order. */
  entries: ImportEntry[]
}

export interface TranslationFile {
  target: Locale
  texts: FileText[]
}

function firstRepeated(ids: string[]): string | undefined {
  const seen = new Set<string>()
  return ids.find((id) => seen.size === seen.add(id).size)
}

function gatherTexts(entries: ImportEntry[]): FileText[] {
  const groups = new Map<string, FileText>()
  for (const entry of entries) {
    const { unitId, sourceHash } = entry.key
    const name = writeKey({ ...entry.key, segment: null })
    const text = groups.get(name) ?? { ids: [unitId], sourceHash, entries: [] }
    for (const id of entry.twinIds) text.ids.push(id)
    text.entries.push(entry)
    groups.set(name, text)
  }
  return [...groups.values()]
}

/** Reads XLIFF or CSV, whatever the file is called. Throws a `FileProblem`. */
export function readTranslationFile(bytes: Uint8Array): TranslationFile {
  const content = decodeText(bytes)?.text
  if (content === undefined) throw new FileProblem('notText')
  if (!content.trim()) throw new FileProblem('empty')
  const entries = /^\s*</.test(content) ? readXliff(content.trimStart()) : readCsv(content)
  const target = entries[0]?.key.target
  if (!target) throw new FileProblem('empty')
  if (entries.some(({ key }) => key.target !== target)) throw new FileProblem('twoLanguages')

  const texts = gatherTexts(entries)
  const ids = texts.flatMap((text) => text.ids)
  const repeated = firstRepeated(entries.map(({ key }) => writeKey(key))) ?? firstRepeated(ids)
  if (repeated) throw new FileProblem('repeatedId', { id: quotedId(repeated) })
  if (ids.length > MAX_TEXTS_PER_SAVE) {
    throw new FileProblem('tooManyTexts', { count: ids.length, limit: MAX_TEXTS_PER_SAVE })
  }
  return { target, texts }
}
