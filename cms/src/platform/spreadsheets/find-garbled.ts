import type { Encoding } from '@vitrina/shared/platform/encodings'
import { breathe } from './breathe'
import type { Row } from './rows'

/** A lost character, or UTF-8 read as Windows ("niÃ±o") or Mac ("ni√±o"), now or long ago. */
const IN_ANY = /\uFFFD|[ÂÃ][\u0080-\u00BF‘“”šœ‰]|â€|ðŸ|ï»¿|√[°©≠≥∫±ºÅâçìöë]/

const MISREAD: Partial<Record<Encoding, RegExp>> = {
  // From a Mac ("ni–o", "CafŽ", "Coj’n") or from MS-DOS ("ni¤o"). "Men’s" is sound.
  'windows-1252':
    /[a-zA-Z][‡ŽŸ„ƒ]|[aeiouAEIOU]–[aeiou]|[a-z]—[a-z]\b|[a-z]{2}’(?!(?:[stdm]|ll|re|ve|clock)\b|n’)[a-z]|[a-zA-Z][¤¢£‚][a-z]/,
  // From Windows: "niÒo".
  macintosh: /[a-z][ÈÌÛÒ˙]|[a-z]·[a-z]/,
}

const AROUND = 15

/** The first text that seems to have been read in the wrong encoding. */
export async function findGarbled(
  rows: Row[],
  encoding: Encoding | null,
): Promise<{ row: number; example: string } | undefined> {
  const patterns = [IN_ANY, encoding && MISREAD[encoding]].flatMap((one) => one?.source ?? [])
  const garbled = new RegExp(patterns.join('|'))
  for (const { number, cells } of rows) {
    for (const cell of cells) {
      const at = cell.search(garbled)
      if (at >= 0) return { row: number, example: cell.slice(Math.max(0, at - AROUND)) }
    }
    await breathe()
  }
  return undefined
}
