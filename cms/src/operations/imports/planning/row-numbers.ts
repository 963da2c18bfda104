import { LOCALES } from '@vitrina/shared/i18n/locales'
import { fold } from '@vitrina/shared/platform/slugify'
import { SAME_NAME, SAME_NAME_AND_CODE, type Given, type Saved } from './identities'
import { byBoth, findAlike, type Likeness } from './pair-up'

// Many sheets number their rows from 1, and number them again when one is deleted.

const ROW_NUMBER = /^sku \d{1,4}$/

function numbersOf({ codes }: Given | Saved): string[] {
  return codes.every((code) => ROW_NUMBER.test(code)) ? codes : []
}

function wordsOf({ subject }: Given | Saved): string[] {
  const words = LOCALES.flatMap(
    (locale) => fold(subject.name[locale] ?? '').match(/\p{L}{4,}/gu) ?? [],
  )
  // Their beginnings, since one may be misspelled.
  return words.map((word) => word.slice(0, 3))
}

function inBoth(some: string[], others: string[]): string[] {
  return some.filter((each) => others.includes(each))
}

interface RowNumbers {
  /** One name with two numbers, of which the other side gives one to another name. */
  renumbered: Likeness<Given, Saved>
  /** Whether the codes that two share are enough to rename a product. */
  trustsCode: (given: Given, saved: Saved) => boolean
}

/** Those of either side that are like any of the other. */
function involved(alike: Map<Given, Saved[]>): Set<Given | Saved> {
  return new Set(
    [...alike].flatMap(([given, saved]) => (saved.length > 0 ? [given, ...saved] : [])),
  )
}

export function judgeRowNumbers(allRows: Given[], allProducts: Saved[]): RowNumbers {
  const settled = involved(findAlike(allRows, allProducts, SAME_NAME_AND_CODE))
  const rows = allRows.filter((each) => !settled.has(each))
  const products = allProducts.filter((each) => !settled.has(each))
  const clashing = involved(findAlike(rows, products, byBoth(numbersOf)))
  const renumbered: Likeness<Given, Saved> = {
    ...SAME_NAME,
    allows: (given, saved) =>
      (clashing.has(given) || clashing.has(saved)) &&
      given.subject.options.length === saved.subject.options.length &&
      [given, saved].every((side) => numbersOf(side).length > 0),
  }
  const haveMoved = involved(findAlike(rows, products, renumbered)).size > 0
  return {
    renumbered,
    trustsCode: (given, saved) =>
      inBoth(given.codes, saved.codes).some((code) => !ROW_NUMBER.test(code)) ||
      (!haveMoved && inBoth(wordsOf(given), wordsOf(saved)).length > 0),
  }
}
