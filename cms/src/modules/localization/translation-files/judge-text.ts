import type { Locale } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import { fromSegments } from '../texts/segments'
import type { TranslationEdit, TranslationUnit, UnitValue } from '../texts/unit'
import { textsOf } from '../texts/unit-texts'
import { writeKey, type ImportEntry } from './entry'
import { quotedId } from './file-problem'
import type { FileText } from './read-file'
import type { Outcome } from './report'

export interface Verdict {
  outcome: Outcome
  message?: string
  /** Of a `ready` text. */
  edit?: TranslationEdit
}

interface Judging {
  reader: Locale
  replace: boolean
}

function unknownId(id: string, reader: Locale): Verdict {
  const message = translate(reader, 'translationFile.unknownId', { id: quotedId(id) })
  return { outcome: 'problem', message }
}

/** Spreadsheets and XML tools add blanks at the edges, and wrap long lines. */
function fitted(translation: string, isMultiline: boolean): string {
  if (isMultiline) return translation.trim()
  return translation
    .split('\n')
    .flatMap((line) => line.trim() || [])
    .join(' ')
}

function sameWords(one: string[], other: string[]): boolean {
  const plain = (texts: string[]): string => texts.map((text) => text.trim().normalize()).join('\0')
  return plain(one) === plain(other)
}

function verdictOn(unit: TranslationUnit, texts: string[], reader: Locale): Verdict {
  const { id, source, sourceHash, targetHash } = unit
  const ready = (value: UnitValue): Verdict => ({
    outcome: 'ready',
    edit: { id, sourceHash, targetHash, value },
  })
  if (typeof source === 'string') return ready(texts.join(''))
  const { richText, problems } = fromSegments(source, texts)
  if (richText) return ready(richText)
  const messages = problems.map(({ code, ...values }) =>
    translate(reader, `translationFile.segment.${code}`, values),
  )
  return { outcome: 'problem', message: messages.join(' ') }
}

/** What importing `text` would do to the text with this id. */
export function judgeText(
  id: string,
  unit: TranslationUnit | undefined,
  text: FileText,
  { reader, replace }: Judging,
): Verdict {
  if (!unit) return unknownId(id, reader)
  if (text.entries.every(({ progress }) => progress === 'untouched'))
    return { outcome: 'untouched' }
  if (unit.sourceHash !== text.sourceHash) return { outcome: 'stale' }

  const isRich = unit.format === 'rich'
  const sources = textsOf(unit.source)
  const stray = text.entries.find(({ key: { segment } }) =>
    segment === null ? isRich : !isRich || segment > sources.length,
  )
  if (stray) return unknownId(writeKey(stray.key), reader)

  const bySegment = new Map(text.entries.map((entry) => [entry.key.segment ?? 1, entry]))
  const entries = sources.map((_, index) => bySegment.get(index + 1))
  const isWhole = (entry?: ImportEntry): entry is ImportEntry =>
    Boolean(entry?.translation.trim()) && entry?.progress !== 'partial'
  if (!entries.every(isWhole)) return { outcome: 'incomplete' }

  const texts = entries.map(({ translation }) => fitted(translation, isRich || unit.isMultiline))
  const isStored = sameWords(texts, textsOf(unit.target, unit.source))
  if (isStored && unit.status === 'current') return { outcome: 'same' }
  if (isStored && entries.every(({ progress }) => progress !== 'done'))
    return { outcome: 'untouched' }
  // Only what needed work was exported, so somebody has translated this one since.
  if (unit.status === 'current' && !replace) return { outcome: 'conflict' }
  return verdictOn(unit, texts, reader)
}
