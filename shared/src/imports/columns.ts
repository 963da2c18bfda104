import { slugify } from '../text/slugify'
import type { Complain, Place } from './problems'
import type { Row } from './read-table'

export interface Cell extends Place {
  text: string
}

/** The headers under which each field may come. Case, accents and spacing don't count. */
export type Headers<Field extends string> = Record<Field, readonly string[]>

export interface Columns<Field extends string> {
  has: (field: Field) => boolean
  /** An empty cell where the file has no such column. */
  cell: (row: Row, field: Field) => Cell
}

function simplify(header: string): string {
  return slugify(header).replaceAll('-', '')
}

/** Where the first of these headers that is present stands: more than one place if it is repeated. */
export function findColumn(cells: string[], headers: readonly string[]): number[] {
  // No header is long, and descriptions are too many to simplify.
  const present = cells.map((cell) => (cell.length < 60 ? simplify(cell) : ''))
  const name = headers.map(simplify).find((header) => present.includes(header))
  return present.flatMap((header, index) => (header === name ? [index] : []))
}

export function mapColumns<Field extends string>(
  header: Row,
  headers: Headers<Field>,
  complain: Complain,
): Columns<Field> {
  const positions = new Map<string, number>()
  for (const [field, names] of Object.entries<readonly string[]>(headers)) {
    const [index, repeat] = findColumn(header.cells, names)
    if (index !== undefined) positions.set(field, index)
    if (repeat !== undefined) {
      complain('repeatedColumn', { row: header.number, column: header.cells[repeat] ?? null })
    }
  }
  return {
    has: (field) => positions.has(field),
    cell: (row, field) => {
      const index = positions.get(field) ?? -1
      const column = header.cells[index] ?? headers[field][0] ?? null
      return { text: row.cells[index] ?? '', row: row.number, column }
    },
  }
}
