import { MAX_COLUMNS, UnreadableFile, type Row } from './rows'

function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1)
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2)
  return at
}

/**
 * The rows that hold anything, of a text whose lines end in "\n". They come one at a time, so that
 * the caller can pause or stop. A stray quotation mark, as in `12" wide`, is text.
 *
 * csv-parse won't do: set to read `"Luna" vela`, it also joins the rows after an unclosed quote, and
 * it builds an Error for every row that is not as wide as the first.
 */
export function* splitCsv(text: string, delimiter: string): Generator<Row> {
  let at = 0

  function readBare(): string {
    const start = at
    while (at < text.length && text[at] !== delimiter && text[at] !== '\n') at++
    return text.slice(start, at)
  }

  function readCell(row: number): string {
    while (text[at] === ' ') at++
    if (text[at] !== '"') return readBare()
    const end = closingQuote(text, at)
    if (end < 0) throw new UnreadableFile('unclosedQuote', { row })
    const quoted = text.slice(at + 1, end).replaceAll('""', '"')
    at = end + 1
    const rest = readBare()
    if (!rest.trim()) return quoted
    // The mark that seemed to close it opens a later cell: the rows between would be lost.
    if (quoted.includes('\n')) throw new UnreadableFile('unclosedQuote', { row })
    return `"${quoted}"${rest}`
  }

  for (let number = 1; at < text.length; number++) {
    const cells: string[] = []
    do {
      const cell = readCell(number).trim()
      if (cells.length < MAX_COLUMNS) cells.push(cell)
      else if (cell) throw new UnreadableFile('tooManyCells', { limit: MAX_COLUMNS })
    } while (text[at++] === delimiter)
    if (cells.some(Boolean)) yield { number, cells }
  }
}
