import { fold, foldKeepingTilde } from '@vitrina/shared/platform/slugify'

const FILLER_WORDS = new Set('de del la el los las con para y the of and with for'.split(' '))

/** In lower case and without accents, but for the ñ. */
export function wordsOf(text: string): string[] {
  return foldKeepingTilde(text).match(/[\p{L}\p{N}\p{Sc}]+/gu) ?? []
}

export function withoutTilde(word: string): string {
  return word.replaceAll('ñ', 'n')
}

/** Without fillers, unless there is nothing else. */
export function meaningfulWords(query: string): string[] {
  const typed = [...new Set(wordsOf(query))]
  const meaningful = typed.filter((word) => !FILLER_WORDS.has(word))
  return meaningful.length > 0 ? meaningful : typed
}

const hasDigit = (word: string): boolean => /\d/.test(word)

/** A word and its stems in both languages, so "suéteres" meets "suéter", and "luces" meets "luz". */
export function formsOf(word: string): string[] {
  if (word.length < 4 || hasDigit(word)) return [word]
  const stem = word.replace(/(?<!s)s$/, '').replace(/(?<=...)e$/, '')
  return [...new Set([word, stem, word.replace(/(?<=[aeiou])ces$/, 'z')])]
}

/** The other way to write each measure: "120" and "ml" for "120ml", and "60ml" for "60 ml". */
export function respacedMeasures(words: string[]): string[] {
  return words.flatMap((word, index) => {
    if (/^\d+\p{L}/u.test(word)) return word.match(/\d+|\D+/g) ?? []
    const next = words[index + 1] ?? ''
    return /^\d+$/.test(word) && /^\p{L}+$/u.test(next) ? word + next : []
  })
}

/** Short words and codes have too many neighbours to guess at. */
export function allowedTypos(word: string): number {
  if (word.length < 4 || hasDigit(word)) return 0
  return word.length < 6 ? 1 : 2
}

/** The word with each two neighbouring letters swapped: one slip, which edit distance counts as two. */
export function swapsOf(word: string): string[] {
  if (word.length < 3 || hasDigit(word)) return []
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  )
}

/** A SKU or a barcode, for comparing whole. Scanners differ on the zeros that lead a barcode. */
export function codeOf(text: string): string {
  const code = fold(text).trim()
  return /^\d{12,14}$/.test(code) ? code.padStart(14, '0') : code
}
