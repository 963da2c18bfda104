import type { Locale } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import type { LayoutName } from '@vitrina/shared/operations/import-fields'
import type { ImportTotals } from '@vitrina/shared/operations/import-item'
import type { ImportSwitches } from '@vitrina/shared/operations/import-switches'
import type {
  ImportOutcome,
  ImportStatus,
  NewCategory,
  PreviewTotals,
} from '@vitrina/shared/operations/import-views'
import { excerpt, isError, type DescribedProblem } from '@vitrina/shared/operations/problems'

export interface ImportReport {
  /** The language of the file. */
  locale: Locale
  layout: LayoutName | null
  state: ImportStatus['state'] | 'checked' | 'refused'
  totals: ImportTotals
  problems: DescribedProblem[]
  /** Absent when nothing was written. */
  result?: ImportOutcome
  /** Absent unless they were asked for. */
  pictures?: ImportStatus['pictures']
}

const SHOWN_PROBLEMS = 20

/** The language of the person at the terminal. */
export function readerLocale({ LC_ALL, LC_MESSAGES, LANG }: NodeJS.ProcessEnv): Locale {
  return (LC_ALL || LC_MESSAGES || LANG)?.startsWith('es') ? 'es' : 'en'
}

function problemLines(locale: Locale, problems: DescribedProblem[]): string[] {
  const lines = problems.slice(0, SHOWN_PROBLEMS).map(({ level, row, column, message }) => {
    const place = translate(locale, 'import.place', {
      level,
      row: row ?? 0,
      column: column ?? 'none',
    })
    return `${place}: ${message}`
  })
  const count = problems.length - lines.length
  return count > 0 ? [...lines, translate(locale, 'import.moreProblems', { count })] : lines
}

function resultLines(locale: Locale, result: ImportOutcome): (string | false)[] {
  const { added, updated, restocked, unchanged, leftOut } = result
  return [
    added.variants > 0 && translate(locale, 'import.added', { ...added }),
    updated > 0 && translate(locale, 'importing.updated', { count: updated, restocked }),
    unchanged > 0 && translate(locale, 'importing.unchanged', { count: unchanged }),
    leftOut > 0 && translate(locale, 'importing.leftOut', { count: leftOut }),
  ]
}

/** What the owner should know of a file, though no row is at fault. Some of it takes a shop to tell. */
export function describeNotices(
  locale: Locale,
  { totals, newCategories = [] }: { totals: Partial<PreviewTotals>; newCategories?: NewCategory[] },
  { updateStock, moveCategories }: ImportSwitches,
): string[] {
  const counted = {
    'importing.unlimited': totals.unlimited,
    'importing.hidden': totals.hidden,
    'importChecks.editedInShop': totals.editedInShop,
    'importing.stockNotAsked': updateStock ? 0 : totals.otherStock,
    'importing.categoriesNotAsked': moveCategories ? 0 : totals.otherCategory,
  }
  const names = newCategories.map(({ name }) => excerpt(name)).join(', ')
  return [
    ...(Object.keys(counted) as (keyof typeof counted)[]).flatMap((id) =>
      counted[id] ? translate(locale, id, { count: counted[id] }) : [],
    ),
    ...(names ? [translate(locale, 'importing.newCategories', { names })] : []),
  ]
}

export function describeImport(
  locale: Locale,
  { state, totals, problems, result, pictures }: ImportReport,
  { hasPictures, notices }: { hasPictures: boolean; notices: string[] },
): string {
  const errors = problems.filter(isError)
  if (state === 'refused') {
    const reasons = errors.length > 0 ? errors : problems
    const refusal = translate(locale, 'import.refused', { count: reasons.length })
    return [...problemLines(locale, reasons), refusal].join('\n')
  }
  const warnings = problems.filter((each) => !isError(each))
  const lines = [...problemLines(locale, [...errors, ...warnings]), ...notices]
  if (!result) return [...lines, translate(locale, 'import.previewed', { ...totals })].join('\n')

  const { total = 0, failed = 0 } = pictures ?? {}
  return [
    ...lines,
    ...resultLines(locale, result),
    total > 0 && translate(locale, 'importing.pictures', { count: total - failed, total }),
    !pictures && hasPictures && translate(locale, 'importing.picturesNotAsked'),
    state === 'failed' && translate(locale, 'importing.failed'),
  ]
    .filter(Boolean)
    .join('\n')
}
