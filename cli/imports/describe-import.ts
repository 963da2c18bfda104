import type { Locale } from '@vitrina/shared/i18n/locales'
import type { ImportResult, ImportTotals } from '@vitrina/shared/imports/import-item'
import { isError, type DescribedProblem } from '@vitrina/shared/imports/problems'
import { translate } from '@vitrina/shared/messages/translate'

export interface ImportReport {
  /** The language of the file. */
  locale: Locale
  totals: ImportTotals
  problems: DescribedProblem[]
  /** Absent when nothing was written. */
  result?: ImportResult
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

function resultLines(locale: Locale, { added, updated }: ImportResult): string[] {
  return [
    added.variants > 0 && translate(locale, 'import.added', { ...added }),
    updated > 0 && translate(locale, 'import.updated', { count: updated }),
    added.products > 0 && translate(locale, 'import.noPictures'),
  ].filter((line) => line !== false)
}

export function describeImport(locale: Locale, { totals, problems, result }: ImportReport): string {
  const errors = problems.filter(isError)
  if (errors.length > 0) {
    const refusal = translate(locale, 'import.refused', { count: errors.length })
    return [...problemLines(locale, errors), refusal].join('\n')
  }
  const outcome = result
    ? resultLines(locale, result)
    : [translate(locale, 'import.previewed', { ...totals })]
  return [...problemLines(locale, problems), ...outcome].join('\n')
}
