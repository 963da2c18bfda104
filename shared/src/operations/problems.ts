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

/** Warnings that may hold for hundreds of rows. Each is given once, with `count` and `rows`. */
const SUMMED: ProblemCode[] = [
  'headingRow',
  'joinedByName',
  'mixedVisibility',
  'noQuantity',
  'pairOfSizes',
  'reserved',
  'sameName',
  'soldOut',
  'stockSharedOut',
  'unclearSaleDate',
  'unknownStatus',
  'unreadValue',
]
const ROWS_SHOWN = 5

const WARNINGS: ProblemCode[] = [
  ...SUMMED,
  'anyValue',
  'disabledVariation',
  'externalProduct',
  'garbledText',
  'negativeStock',
  'noStockColumn',
  'notForSale',
  'noVariations',
  'otherCurrency',
  'otherCustomerSheet',
  'otherRedirectSheet',
  'otherSheet',
  'priceChosen',
  'priceWithoutTax',
  'renamedValue',
  'roundedCode',
  'roundedSku',
  'sharedStock',
  'tooManyPictures',
  'sizeColumns',
  'tooManyTags',
  'totalRow',
  'unreadColumn',
  'weightUnit',
  'zeroPrice',
]

export interface ProblemLog {
  problems: Problem[]
  /** The rows with an error. */
  badRows: Set<number | null>
  /** With an error or a warning, as the code is in a catalogue. */
  complain: Complain
  warn: Complain
}

interface Sum {
  problem: Problem
  rows: Set<number>
  firstRows: number[]
  texts: Set<string | number>
}

function addTo(sum: Sum, row: number, values: MessageValues = {}): void {
  if (sum.rows.has(row)) return
  sum.rows.add(row)
  sum.firstRows = [...sum.firstRows, row].sort((a, b) => a - b).slice(0, ROWS_SHOWN)
  if (values.value && sum.texts.size < ROWS_SHOWN) sum.texts.add(values.value)
  const count = sum.rows.size
  const rows = sum.firstRows.join(', ') + (count > ROWS_SHOWN ? '…' : '')
  sum.problem.values = { count, rows, value: [...sum.texts].join(', ') }
}

export function collectProblems(): ProblemLog {
  const problems: Problem[] = []
  const badRows = new Set<number | null>()
  const sums = new Map<string, Sum>()
  const told = new Set<string>()

  function sumOf(code: ProblemCode, column: string | null): Sum {
    const key = `${code} ${column}`
    const known = sums.get(key)
    if (known) return known
    const problem: Problem = { row: null, column, level: 'warning', code }
    const sum: Sum = { problem, rows: new Set(), firstRows: [], texts: new Set() }
    sums.set(key, sum)
    problems.push(problem)
    return sum
  }

  const complain: Complain = (code, { row, column }, values) => {
    if (row !== null && SUMMED.includes(code)) return addTo(sumOf(code, column), row, values)
    // Several variants may be read from one cell.
    const key = JSON.stringify([code, row, column, values])
    if (told.has(key)) return
    told.add(key)
    const level = WARNINGS.includes(code) ? 'warning' : 'error'
    if (level === 'error') badRows.add(row)
    problems.push({ row, column, level, code, values })
  }
  const warn: Complain = (code, { row, column }, values) =>
    void problems.push({ row, column, level: 'warning', code, values })
  return { problems, badRows, complain, warn }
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
