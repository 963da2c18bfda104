import { fold } from '@vitrina/shared/text/slugify'

const FILLER_WORDS = new Set('de del la el los las con para y the of and with for'.split(' '))

export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}\p{Sc}]+/gu) ?? []
}

/** Without fillers, unless there is nothing else. */
export function meaningfulWords(query: string): string[] {
  const typed = [...new Set(wordsOf(query))]
  const meaningful = typed.filter((word) => !FILLER_WORDS.has(word))
  return meaningful.length > 0 ? meaningful : typed
}

/** Drops plural endings of both languages, so "suéteres" and "suéter" meet. */
export function stemOf(word: string): string {
  return word.length > 3 && !/\d/.test(word)
    ? word.replace(/(?<!s)s$/, '').replace(/(?<=...)e$/, '')
    : word
}

/** Short words and codes have too many neighbours to guess at. */
export function allowedTypos(word: string): number {
  if (word.length < 4 || /\d/.test(word)) return 0
  return word.length < 6 ? 1 : 2
}
