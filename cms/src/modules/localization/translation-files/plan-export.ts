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

/** Texts with one source, which a file has once. */
interface Group {
  ids: string[]
  /** The size of its entries, which hold the first earlier translation that any of them has. */
  characters: number
  hasTarget: boolean
  isEmpty: boolean
}

type Units = AsyncIterable<TranslationUnit> | Iterable<TranslationUnit>

function measure(unit: TranslationUnit, languages: Languages): Omit<Group, 'ids'> {
  const entries = entriesOf([unit], languages)
  return {
    characters: entries.map(({ source, previous }) => source + previous).join('').length,
    hasTarget: Boolean(unit.target),
    isEmpty: entries.length === 0,
  }
}

async function groupTwins(units: Units, languages: Languages): Promise<Group[]> {
  const groups: Group[] = []
  const filling = new Map<string, Group>()
  for await (const unit of units) {
    const likeness = `${unit.format} ${unit.sourceHash}`
    const group = filling.get(likeness)
    if (group && group.ids.length < MAX_TEXTS_PER_SAVE) {
      group.ids.push(unit.id)
      if (unit.target && !group.hasTarget) Object.assign(group, measure(unit, languages))
    } else {
      const started = { ids: [unit.id], ...measure(unit, languages) }
      groups.push(started)
      filling.set(likeness, started)
    }
  }
  return groups
}

/** The ids of a file's texts, with those of one source together. */
export type PlannedFile = string[][]

/** Every file is small enough to import. It keeps no text, since a shop may have many thousands. */
export async function planExport(units: Units, languages: Languages): Promise<PlannedFile[]> {
  const files: { groups: PlannedFile; texts: number; characters: number }[] = []
  for (const { ids, characters, isEmpty } of await groupTwins(units, languages)) {
    if (isEmpty) continue
    const last = files.at(-1)
    if (
      last &&
      last.texts + ids.length <= MAX_TEXTS_PER_SAVE &&
      last.characters + characters <= MAX_FILE_CHARACTERS
    ) {
      last.groups.push(ids)
      last.texts += ids.length
      last.characters += characters
    } else files.push({ groups: [ids], texts: ids.length, characters })
  }
  return files.map(({ groups }) => groups)
}

export function entriesOfFile(
  file: PlannedFile,
  units: Map<string, TranslationUnit>,
  languages: Languages,
): ExportEntry[] {
  return file.flatMap((ids) => {
    const [unit, ...twins] = ids.flatMap((id) => units.get(id) ?? [])
    return unit ? entriesOf([unit, ...twins], languages) : []
  })
}
