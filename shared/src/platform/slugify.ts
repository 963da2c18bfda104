import { stripInvisible } from './strip-invisible'

function plainLetters(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
}

/** Lower case without accents, for searching, comparing and sorting: "Suéter" becomes "sueter". */
export function fold(text: string): string {
  return plainLetters(stripInvisible(text))
}

/** As `fold`, but the ñ stays, since it tells "moño" from "mono". */
export function foldKeepingTilde(text: string): string {
  return text.normalize('NFC').split(/ñ/i).map(fold).join('ñ')
}

export function slugify(text: string): string {
  return plainLetters(text)
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
}

/** Equal for texts that differ only in case, accents, punctuation or spacing. */
export function compactSlug(text = ''): string {
  return slugify(text).replaceAll('-', '')
}
