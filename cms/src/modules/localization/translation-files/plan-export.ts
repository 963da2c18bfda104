import type { Locale } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import { MAX_FILE_CHARACTERS } from '@vitrina/shared/localization/file-limits'
import { MAX_TEXTS_PER_SAVE } from '../texts/desk-schemas'
import { checkSegment } from '../texts/segments-read'
import { readTokens } from '../texts/segments-tags'
import type { TranslationUnit } from '../texts/unit'
import { textsOf } from '../texts/unit-texts'
import type { ExportEntry } from './entry'

interface Languages {
  target: Locale
  /** That of the notes. */
  reader: Locale
}

type Twins = [TranslationUnit, ...TranslationUnit[]]

function groupTwins(units: TranslationUnit[]): Twins[] {
  const groups: Twins[] = []
  const filling = new Map<string, Twins>()
  for (const unit of units) {
    const likeness = `${unit.format} ${unit.sourceHash}`
    const twins = filling.get(likeness)
    if (twins && twins.length < MAX_TEXTS_PER_SAVE) twins.push(unit)
    else {
      const started: Twins = [unit]
      groups.push(started)
      filling.set(likeness, started)
    }
  }
  return groups
}

function entriesOf([unit, ...twins]: Twins, { target, reader }: Languages): ExportEntry[] {
  const isRich = unit.format === 'rich'
  const sources = textsOf(unit.source)
  const earlier = textsOf([unit, ...twins].find((each) => each.target)?.target ?? null, unit.source)
  const isAligned = earlier.length === sources.length

  return sources.map((source, index) => {
    const candidate = (isAligned && earlier[index]) || ''
    const previous = isRich && checkSegment(source, candidate) ? '' : candidate
    // What no longer fits the source's paragraphs or tags is still worth the translator's reading.
    const unfit = isAligned || index > 0 ? !previous && candidate : earlier.join('\n\n')
    const hasTags = isRich && readTokens(source).some(({ kind }) => kind !== 'text')
    const notes = [
      twins.length > 0 &&
        translate(reader, 'translationFile.note.twins', { count: twins.length + 1 }),
      unit.format === 'message' &&
        /[{<]/.test(source) &&
        translate(reader, 'translationFile.note.icu'),
      hasTags && translate(reader, 'translationFile.note.tags'),
      unfit && translate(reader, 'translationFile.note.previous', { text: unfit }),
    ]
    const { id: unitId, sourceHash } = unit
    return {
      key: { target, unitId, sourceHash, segment: isRich ? index + 1 : null },
      twinIds: index === 0 ? twins.map(({ id }) => id) : [],
      context:
        sources.length > 1 ? `${unit.context} (${index + 1}/${sources.length})` : unit.context,
      notes: notes.filter((note) => typeof note === 'string' && note !== '').map(String),
      source,
      previous,
    }
  })
}

/** The entries of each file, with identical sources once. Every file is small enough to import. */
export function planExport(units: TranslationUnit[], languages: Languages): ExportEntry[][] {
  const files: { entries: ExportEntry[]; texts: number; characters: number }[] = []
  for (const twins of groupTwins(units)) {
    const entries = entriesOf(twins, languages)
    if (entries.length === 0) continue
    const characters = entries.map(({ source, previous }) => source + previous).join('').length
    const last = files.at(-1)
    if (
      last &&
      last.texts + twins.length <= MAX_TEXTS_PER_SAVE &&
      last.characters + characters <= MAX_FILE_CHARACTERS
    ) {
      last.entries.push(...entries)
      last.texts += twins.length
      last.characters += characters
    } else files.push({ entries, texts: twins.length, characters })
  }
  return files.map(({ entries }) => entries)
}
