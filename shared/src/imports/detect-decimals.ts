import { breathe } from '../spreadsheets/breathe'
import type { Row } from '../spreadsheets/rows'
import type { ImportColumn } from './import-catalog'
import type { ImportField } from './import-fields'
import { detectDecimalMark, readNumber, type DecimalMark } from './numbers'

const PRICES: (ImportField | null)[] = ['price', 'salePrice', 'compareAtPrice']

export interface Decimals {
  ofFile: DecimalMark | undefined
  byColumn: (DecimalMark | undefined)[]
  isAmbiguous: boolean
}

/** A column's own numbers decide its mark. Where they don't, the file's prices do. */
export async function detectDecimals(rows: Row[], columns: ImportColumn[]): Promise<Decimals> {
  const written: string[][] = []
  const own: (DecimalMark | undefined)[] = []
  for (const [index, { field }] of columns.entries()) {
    const texts = new Set<string>()
    for (const { cells, values } of PRICES.includes(field) || field === 'stock' ? rows : []) {
      const text = cells[index] ?? ''
      if (values?.[index] === undefined && /[.,]/.test(text)) texts.add(text)
    }
    written.push([...texts])
    own.push(detectDecimalMark([...texts]))
    await breathe()
  }
  const [ofFile] = PRICES.flatMap(
    (field) => own[columns.findIndex((column) => column.field === field)] ?? [],
  )
  const byColumn = own.map((mark) => mark ?? ofFile)
  const isAmbiguous = written.some(
    (texts, index) =>
      !byColumn[index] && texts.some((text) => readNumber(text, undefined) === 'ambiguous'),
  )
  return { ofFile, byColumn, isAmbiguous }
}
