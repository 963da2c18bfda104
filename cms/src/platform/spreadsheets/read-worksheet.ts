import { gatherRuns, unescapeText } from './cell-text'
import { generalFormat, type NumberFormat, type ShownNumber } from './number-format'
import { MAX_COLUMNS, UnreadableFile, type Row } from './rows'
import { walkXml, type Attributes } from './walk-xml'

export interface Lookups {
  strings: string[]
  /** By a cell's style. */
  formats: NumberFormat[]
}

interface StoredCell {
  attributes: Attributes
  stored?: string
  formula?: string
}

function columnOf(reference: string): number {
  const letters = reference.toUpperCase().replace(/[^A-Z]/g, '')
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1
}

function show({ attributes, stored, formula }: StoredCell, lookups: Lookups): ShownNumber {
  const { t: type = 'n', s: style = 0 } = attributes
  // A formula that was never calculated must not pass for a blank, which means untracked stock.
  if (!stored) return { text: formula === undefined || type === 'str' ? '' : `=${formula}` }
  if (type === 'b') return { text: stored === '1' ? 'TRUE' : 'FALSE' }
  if (type === 's') {
    const text = lookups.strings[Number(stored)]
    if (text === undefined) throw new UnreadableFile('damagedWorkbook')
    return { text }
  }
  if (type !== 'n' || !Number.isFinite(Number(stored))) return { text: unescapeText(stored) }
  return (lookups.formats[Number(style)] ?? generalFormat)(Number(stored))
}

/** The rows that hold anything. A formula gives the value that it was saved with. */
export async function* readWorksheet(
  pieces: AsyncIterable<Uint8Array>,
  lookups: Lookups,
): AsyncGenerator<Row> {
  const ready: Row[] = []
  const runs = gatherRuns()
  let row: Required<Row> = { number: 0, cells: [], values: {} }
  let cell: StoredCell = { attributes: {} }
  let column = -1

  function endCell(): void {
    const { r: reference, t: type } = cell.attributes
    column = reference ? columnOf(reference) : column + 1
    const { text, value }: ShownNumber =
      type === 'inlineStr' ? { text: runs.take() } : show(cell, lookups)
    if (!text) return
    if (column >= MAX_COLUMNS) throw new UnreadableFile('tooManyCells', { limit: MAX_COLUMNS })
    while (row.cells.length < column) row.cells.push('')
    row.cells[column] = text
    if (value !== undefined) row.values[column] = value
  }

  const walk = walkXml(pieces, {
    open: (tag, attributes) => {
      runs.open(tag, attributes)
      if (tag === 'c') cell = { attributes }
      if (tag !== 'row') return
      row = { number: Math.max(Number(attributes.r) || 0, row.number + 1), cells: [], values: {} }
      column = -1
    },
    close: (tag, text) => {
      runs.close(tag, text)
      if (tag === 'v') cell.stored = text.trim()
      if (tag === 'f') cell.formula = text
      if (tag === 'c') endCell()
      if (tag === 'row' && row.cells.length > 0) ready.push(row)
    },
  })
  while (!(await walk.next()).done) yield* ready.splice(0)
}
