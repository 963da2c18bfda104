import type { MessageId } from '../i18n/catalogs'
import type { Locale } from '../i18n/locales'
import { translate, type MessageValues } from '../i18n/translate'

type CodeOf<Id> = Id extends `import.problem.${infer Code}` ? Code : never
export type ProblemCode = CodeOf<MessageId>

/** Nulls stand for the whole file, or the whole row. */
export interface Place {
  row: number | null
  column: string | null
}

export interface Problem extends Place {
  level: 'warning' | 'error'
  code: ProblemCode
  values?: MessageValues
}

export interface DescribedProblem extends Omit<Problem, 'values'> {
  message: string
}

export type Complain = (code: ProblemCode, place: Place, values?: MessageValues) => void

export const WHOLE_FILE: Place = { row: null, column: null }

const WARNINGS: ProblemCode[] = [
  'anyValue',
  'disabledVariation',
  'externalProduct',
  'garbledText',
  'negativeStock',
  'noStockColumn',
  'notForSale',
  'noVariations',
  'otherSheet',
  'roundedCode',
  'roundedSku',
  'severalSizes',
  'sharedStock',
  'tooManyPictures',
  'totalRow',
  'zeroPrice',
]

export interface ProblemLog {
  problems: Problem[]
  /** The rows with an error. */
  badRows: Set<number | null>
  complain: Complain
}

export function collectProblems(): ProblemLog {
  const problems: Problem[] = []
  const badRows = new Set<number | null>()
  return {
    problems,
    badRows,
    complain: (code, { row, column }, values) => {
      const level = WARNINGS.includes(code) ? 'warning' : 'error'
      if (level === 'error') badRows.add(row)
      problems.push({ row, column, level, code, values })
    },
  }
}

export function isError(problem: Pick<Problem, 'level'>): boolean {
  return problem.level === 'error'
}

export function describeProblem(locale: Locale, { values, ...problem }: Problem): DescribedProblem {
  return { ...problem, message: translate(locale, `import.problem.${problem.code}`, values) }
}

/** A cell's text, made short and harmless enough to quote in a message. */
export function excerpt(text: string): string {
  const line = text.replace(/\p{Cc}+/gu, ' ')
  return line.length > 40 ? `${line.slice(0, 40)}…` : line
}
