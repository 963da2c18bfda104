import { MAX_NAME_LENGTH } from '@vitrina/shared/catalog/catalog-terms'
import { LOCALES, textIn, type Locale, type Localized } from '@vitrina/shared/i18n/locales'
import type { ImportItem } from '@vitrina/shared/operations/import-item'
import { excerpt, type Problem } from '@vitrina/shared/operations/problems'
import { fold } from '@vitrina/shared/platform/slugify'
import { firstFree } from '../../../platform/fields/first-free'
import { breathe } from '../../../platform/spreadsheets/breathe'
import { codeKey } from '../reading/cells/read-values'
import { CODES, haveOtherCodes, type Coded } from './codes'
import { nameKey } from './name-key'
import { byBoth, findAlike, pairUp } from './pair-up'

/** What a product is known by. */
export interface Identity {
  id: string
  handle: string
  name: Localized
  options: unknown[]
  variants: Coded[]
}

/** Its `handle` is the one that the product will have. */
export interface MatchedItem extends ImportItem {
  /** The id of the shop's product. Absent for a new one, and in a batch of version 1. */
  product?: string
}

/** Either side, with the keys that every likeness asks for. */
interface Keyed<Subject> {
  subject: Subject
  names: string[]
  codes: string[]
}
type Given = Keyed<ImportItem>
type Saved = Keyed<Identity>

async function keyed<Subject extends Pick<Identity, 'name' | 'variants'>>(
  subjects: Subject[],
): Promise<Keyed<Subject>[]> {
  const all: Keyed<Subject>[] = []
  for (const subject of subjects) {
    const codes = subject.variants.flatMap((variant) =>
      CODES.flatMap((name) => (codeKey(variant[name]) ? `${name} ${codeKey(variant[name])}` : [])),
    )
    const names = LOCALES.flatMap((locale) => nameKey(subject.name[locale]) || [])
    all.push({ subject, names: [...new Set(names)], codes: [...new Set(codes)] })
    await breathe()
  }
  return all
}

/** Codes that several products have, such as a supplier's, say nothing of which is which. */
function sharedCodes(sides: Keyed<unknown>[][]): Set<string> {
  const shared = new Set<string>()
  for (const side of sides) {
    const seen = new Set<string>()
    for (const code of side.flatMap(({ codes }) => codes))
      (seen.has(code) ? shared : seen).add(code)
  }
  return shared
}

/**
 * Shops repeat names, so other codes or another handle tell of another product. A sheet's new sizes
 * do bring new codes, and a handle that was only made from the name tells nothing.
 */
function mayBeTheSame({ subject: item }: Given, { subject: product, names }: Saved): boolean {
  const differs = haveOtherCodes(item.variants, product.variants)
  if (!item.hasHandle) return !differs || item.options.length > 0
  const isFromName = (handle: string): boolean =>
    names.some((name) => nameKey(handle).startsWith(fold(name)))
  const isAlike = !differs && item.options.length === product.options.length
  return isAlike && isFromName(product.handle) && !isFromName(item.handle)
}

const ROW_NUMBER = /^sku \d{1,4}$/

function wordsOf({ subject }: Given | Saved): string[] {
  const words = LOCALES.flatMap(
    (locale) => fold(subject.name[locale] ?? '').match(/\p{L}{4,}/gu) ?? [],
  )
  // Their beginnings, since one may be misspelled.
  return words.map((word) => word.slice(0, 3))
}

/** Many sheets number their rows from 1, so such a code needs a word of the name to go with it. */
function isMoreThanItsRow(given: Given, saved: Saved): boolean {
  const common = given.codes.filter((code) => saved.codes.includes(code))
  return (
    !common.every((code) => ROW_NUMBER.test(code)) ||
    wordsOf(given).some((word) => wordsOf(saved).includes(word))
  )
}

const SAME_NAME = byBoth<Given | Saved>(({ names }) => names)

function pairProducts(
  given: Given[],
  saved: Saved[],
  handles: Set<string>,
): Map<Given, { saved: Saved; by: string }> {
  const shared = sharedCodes([given, saved])
  return pairUp(given, saved, {
    // Rows copied to make another product still have the first one's id.
    idAndHandle: byBoth<Given | Saved>(({ subject: { id, handle } }) => [id && `${id} ${handle}`]),
    id: {
      given: ({ subject }) => (handles.has(subject.handle) ? [] : [subject.id]),
      saved: ({ subject }) => [subject.id],
    },
    handle: {
      given: ({ subject }) => (subject.hasHandle ? [subject.handle] : []),
      saved: ({ subject }) => [subject.handle],
    },
    // So that a row that came in apart from its namesakes is found again.
    nameAndEveryCode: byBoth<Given | Saved>(({ names, codes }) =>
      codes.length > 0 ? names.map((name) => `${name} ${codes.toSorted().join()}`) : [],
    ),
    nameAndCode: byBoth<Given | Saved>(({ names, codes }) =>
      names.flatMap((name) => codes.map((code) => `${name} ${code}`)),
    ),
    code: {
      ...byBoth<Given | Saved>(({ codes }) => codes.filter((code) => !shared.has(code))),
      allows: isMoreThanItsRow,
    },
    nameWithoutCodes: {
      ...byBoth<Given | Saved>(({ names, codes }) => (codes.length > 0 ? [] : names)),
      allows: mayBeTheSame,
    },
    name: { ...SAME_NAME, allows: mayBeTheSame },
  })
}

function problemAt(
  { row }: ImportItem,
  level: Problem['level'],
  found: Pick<Problem, 'code' | 'values'>,
): Problem {
  return { row, column: null, level, ...found }
}

/** Gives a file's handle only where no other product has it. */
function handOutHandles(items: ImportItem[], inShop: Set<string>): (item: ImportItem) => string {
  const taken = new Set(inShop)
  const wanted = new Set(items.map(({ handle }) => handle))
  return ({ handle: given }) => {
    const handle = taken.has(given)
      ? firstFree(
          given.slice(0, MAX_NAME_LENGTH - 7),
          (each) => taken.has(each) || wanted.has(each),
        )
      : given
    taken.add(handle)
    return handle
  }
}

/**
 * Finds each item's product: by our id, then its handle, then a SKU or barcode, then the name that
 * the product has now. It takes the whole file at once, so no two items get the same product. An
 * item that could be any of several is left out, with an error.
 */
export async function matchProducts(
  items: ImportItem[],
  shop: Identity[],
  locale: Locale,
): Promise<{ items: MatchedItem[]; problems: Problem[] }> {
  const [given, saved] = [await keyed(items), await keyed(shop)]
  const handles = new Set(shop.map(({ handle }) => handle))
  const pairs = pairProducts(given, saved, handles)
  const claimed = new Set([...pairs.values()].map((pair) => pair.saved))
  const unpaired = given.filter((each) => !pairs.has(each))
  const free = saved.filter((each) => !claimed.has(each))
  const namesakes = findAlike(unpaired, free, SAME_NAME)
  const sameCode = findAlike(
    unpaired,
    saved,
    byBoth<Given | Saved>(({ codes }) => codes),
  )
  const withoutHandle = new Set(
    unpaired.flatMap(({ subject, names }) => (subject.hasHandle ? [] : names)),
  )
  const handleFor = handOutHandles(items, handles)
  const nameOf = ({ subject }: Saved): string => excerpt(textIn(locale, subject.name))

  const problems: Problem[] = []
  const matched = given.flatMap((each): MatchedItem | [] => {
    const item = each.subject
    const pair = pairs.get(each)
    if (pair) {
      const { id, handle } = pair.saved.subject
      if (pair.by === 'code') {
        const values = { value: nameOf(pair.saved) }
        problems.push(problemAt(item, 'warning', { code: 'renamedByCode', values }))
      }
      if (pair.by === 'name' && haveOtherCodes(item.variants, pair.saved.subject.variants)) {
        problems.push(problemAt(item, 'warning', { code: 'joinedDespiteCodes' }))
      }
      const takesHandle = item.hasHandle && !handles.has(item.handle)
      return { ...item, product: id, handle: takesHandle ? handleFor(item) : handle }
    }

    const others = namesakes.get(each) ?? []
    const sharesCode = others.some(({ codes }) => codes.some((code) => each.codes.includes(code)))
    // A handle says which product a row is, unless a row without one vies with it.
    const isUnclear = item.hasHandle
      ? sharesCode && each.names.some((name) => withoutHandle.has(name))
      : sharesCode || others.filter((other) => mayBeTheSame(each, other)).length > 1
    if (isUnclear) {
      problems.push(problemAt(item, 'error', { code: 'severalNamesakes' }))
      return []
    }
    const [holder, another] = sameCode.get(each) ?? []
    if (holder && !another) {
      const values = { value: nameOf(holder) }
      problems.push(problemAt(item, 'warning', { code: 'codeInUse', values }))
    } else if (others.length > 0) problems.push(problemAt(item, 'warning', { code: 'namesake' }))
    return { ...item, handle: handleFor(item) }
  })
  return { items: matched, problems }
}
