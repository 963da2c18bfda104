import { slugify } from '@vitrina/shared/platform/slugify'
import type { Row } from '../../../../platform/spreadsheets/rows'
import { MAX_HEADER_LENGTH } from '../table/detect-fields'

const SAMPLE_SIZE = 200

/** In lower case, between single spaces: "PrecioVenta + IVA" is "precio venta mas iva". */
export function headerWords(header: string): string {
  const spaced = header
    .slice(0, MAX_HEADER_LENGTH)
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .replaceAll('+', ' mas ')
  return slugify(spaced).replaceAll('-', ' ')
}

/** Matches any of these patterns, which spaces separate, as whole words. `_` stands for a space. */
export function anyWord(patterns: string): RegExp {
  return new RegExp(`\\b(${patterns.trim().split(/\s+/).join('|').replaceAll('_', ' ')})\\b`)
}

/** A column's first cells that hold anything. */
export function sampleOf(rows: Row[], column: number): string[] {
  const texts: string[] = []
  for (const { cells } of rows) {
    const text = cells[column]
    if (text && !/^[-–—]$/.test(text) && texts.push(text) === SAMPLE_SIZE) break
  }
  return texts
}
