import { slugify } from '@vitrina/shared/platform/slugify'

/** Smallest first. Spanish and English names of one size share a row. */
const LETTER_SIZES = [
  ['xxs', '2xs'],
  ['xs', 'xch', 'ech', 'x-small', 'extra-small', 'extra-chica'],
  ['s', 'ch', 'small', 'chica', 'chico'],
  ['m', 'medium', 'mediana', 'mediano'],
  ['l', 'g', 'large', 'grande'],
  ['xl', 'xg', 'eg', 'x-large', 'extra-large', 'extra-grande'],
  ['xxl', 'xxg', 'eeg', '2xl', 'xx-large'],
  ['xxxl', 'xxxg', '3xl'],
]
const NUMBERS_FROM = 100
const UNKNOWN = 100_000

/** Sorts sizes by meaning: letters from small to large, then numbers, then anything else. */
export function sizeOrder(label: string): number {
  const letter = LETTER_SIZES.findIndex((names) => names.includes(slugify(label)))
  if (letter >= 0) return letter + 1
  const number = /\d+(?:[.,]\d+)?/.exec(label)?.[0]
  return number ? NUMBERS_FROM + Number(number.replace(',', '.')) : UNKNOWN
}
