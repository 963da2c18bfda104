import { MAX_QUERY_LENGTH } from '@vitrina/shared/catalog/search-terms'
import { fold } from '@vitrina/shared/platform/slugify'

const ACCENTED = Array.from({ length: 0x180 - 0xc0 }, (_, at) => String.fromCharCode(0xc0 + at))
/** An iPhone curls it, a Spanish keyboard offers an accent, and many leave it out. */
const APOSTROPHE = "['’´]"
const INNER_APOSTROPHES = new RegExp(`(?<=\\p{L})${APOSTROPHE}(?=\\p{L})`, 'gu')
const PHONE = /^\+?[\d\s().-]+$/

function anyAccent(character: string): string {
  if (!/[\p{L}\p{N}]/u.test(character)) return character.replace(/[$()*+.?[\\\]^{|}]/, '\\$&')
  const forms = ACCENTED.filter((letter) => fold(letter) === character)
  // Some keyboards type the accent as a mark of its own.
  return forms.length > 0 ? `[${character}${forms.join('')}][\u0300-\u036f]?` : character
}

/**
 * A regular expression for each word of a search for a person, blind to accents. Match them without
 * regard to case. A phone number is one word, however it is spaced.
 */
export function searchPatterns(text: string): string[] {
  const typed = fold(text.slice(0, MAX_QUERY_LENGTH))
  const digits = PHONE.test(typed) && typed.replace(/\D/g, '')
  if (digits) return [digits]
  const words = typed
    .replace(INNER_APOSTROPHES, '')
    .split(/[\s\p{Cc}]+/u)
    .filter(Boolean)
  return words.map((word) => [...word].map(anyAccent).join(`${APOSTROPHE}?`))
}
