import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Locale } from '@vitrina/shared/i18n/locales'
import {
  describeProblem,
  isError,
  type DescribedProblem,
  type Problem,
} from '@vitrina/shared/imports/problems'
import { translate } from '@vitrina/shared/messages/translate'
import { BYTE_ORDER_MARK, csvLine } from '@vitrina/shared/spreadsheets/csv'
import { MAX_PROBLEMS } from './import-records'

const COLUMNS = ['row', 'column', 'level', 'message'] as const

export function firstProblems(problems: Problem[], language: Locale): DescribedProblem[] {
  return [...problems.filter(isError), ...problems.filter((problem) => !isError(problem))]
    .slice(0, MAX_PROBLEMS)
    .map((problem) => describeProblem(language, problem))
}

export async function problemsAsCsv(problems: Problem[], language: Locale): Promise<Response> {
  const lines = [csvLine(COLUMNS.map((column) => translate(language, `importing.${column}`)))]
  for (const problem of problems) {
    const { row, column, level, message } = describeProblem(language, problem)
    lines.push(csvLine([row, column, translate(language, `importing.${level}`), message]))
    if (lines.length % MAX_PROBLEMS === 0) await nextTurn()
  }
  return new Response(BYTE_ORDER_MARK + lines.join(''), {
    headers: {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="${translate(language, 'importing.problemsFile')}"`,
    },
  })
}
