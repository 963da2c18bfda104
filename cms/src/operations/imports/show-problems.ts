import type { Locale } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import {
  describeProblem,
  isError,
  type DescribedProblem,
  type Problem,
} from '@vitrina/shared/operations/problems'
import type { Cell } from '@vitrina/shared/platform/csv'
import { SHEET_TYPES } from '@vitrina/shared/platform/sheet-formats'
import { attachment, streamed } from '../../platform/http/attachment'
import { writeCsv } from '../../platform/spreadsheets/write-csv'
import { MAX_PROBLEMS } from './store'

const COLUMNS = ['row', 'column', 'level', 'message'] as const

/** Errors come first, but leave room for the warnings about the whole file, which lead a review. */
export function firstProblems(problems: Problem[], language: Locale): DescribedProblem[] {
  const warnings = problems.filter((problem) => !isError(problem))
  const ofFile = warnings.filter(({ row }) => row === null).slice(0, MAX_PROBLEMS / 2)
  const errors = problems.filter(isError).slice(0, MAX_PROBLEMS - ofFile.length)
  return [...errors, ...ofFile, ...warnings.filter(({ row }) => row !== null)]
    .slice(0, MAX_PROBLEMS)
    .map((problem) => describeProblem(language, problem))
}

function* problemRows(problems: Problem[], language: Locale): Generator<Cell[]> {
  yield COLUMNS.map((column) => translate(language, `importing.${column}`))
  for (const problem of problems) {
    const { row, column, level, message } = describeProblem(language, problem)
    yield [row, column, translate(language, `importing.${level}`), message]
  }
}

export async function problemsAsCsv(problems: Problem[], language: Locale): Promise<Response> {
  const body = await streamed(writeCsv(problemRows(problems, language)))
  return attachment(body, translate(language, 'importing.problemsFile'), SHEET_TYPES.csv)
}
