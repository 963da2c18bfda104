import { MAX_NAME_LENGTH } from '@vitrina/shared/catalog/catalog-terms'
import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import type { ImportItem } from '@vitrina/shared/operations/import-item'
import { excerpt, type Problem, type ProblemCode } from '@vitrina/shared/operations/problems'
import { fold } from '@vitrina/shared/platform/slugify'
import { firstFree } from '../../../platform/fields/first-free'
import { haveOtherCodes } from './codes'
import {
  keyed,
  SAME_NAME,
  SAME_NAME_AND_CODE,
  type Given,
  type Identity,
  type Keyed,
  type Saved,
} from './identities'
import { nameKey } from './name-key'
import { byBoth, findAlike, pairUp } from './pair-up'
import { judgeRowNumbers } from './row-numbers'

/** Its `handle` is the one that the product will have. */
export interface MatchedItem extends ImportItem {
  /** The id of the shop's product. Absent for a new one, and in a batch of version 1. */
  product?: string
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

interface Pair {
  saved: Saved
  by: string
}

function pairProducts(given: Given[], saved: Saved[], handles: Set<string>): Map<Given, Pair> {
  const shared = sharedCodes([given, saved])
  const numbers = judgeRowNumbers(given, saved)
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
    nameAndCode: SAME_NAME_AND_CODE,
    // Of two rows that vie for a product, one may be ruled out by its handle.
    nameAndCodeIfPossible: { ...SAME_NAME_AND_CODE, allows: mayBeTheSame },
    renumbered: numbers.renumbered,
    code: {
      ...byBoth<Given | Saved>(({ codes }) => codes.filter((code) => !shared.has(code))),
      allows: numbers.trustsCode,
    },
    nameWithoutCodes: {
      ...byBoth<Given | Saved>(({ names, codes }) => (codes.length > 0 ? [] : names)),
      allows: mayBeTheSame,
    },
    name: { ...SAME_NAME, allows: mayBeTheSame },
  })
}

type Finding = Pick<Problem, 'level' | 'code' | 'values'>

function naming(code: ProblemCode, { subject }: Saved, locale: Locale): Finding {
  return { level: 'warning', code, values: { value: excerpt(textIn(locale, subject.name)) } }
}

/** What the owner should hear of a pair that rests on a code alone, or on a name alone. */
function doubtOf({ subject }: Given, { saved, by }: Pair, locale: Locale): Finding | undefined {
  if (by === 'code') return naming('renamedByCode', saved, locale)
  const isByName = by === 'name' || by === 'renumbered'
  return isByName && haveOtherCodes(subject.variants, saved.subject.variants)
    ? { level: 'warning', code: 'joinedDespiteCodes' }
    : undefined
}

/**
 * The rows that could be any of several products, and those that vie with them for one. If a rival
 * came in as new, the same file would find the doubt settled the next time.
 */
function unclearRows(namesakes: Map<Given, Saved[]>): Set<Given> {
  const claims = [...namesakes].map(([row, others]) => {
    const byCode = others.filter(({ codes }) => codes.some((code) => row.codes.includes(code)))
    const byName = others.filter((other) => mayBeTheSame(row, other))
    // By itself, a handle says which product a row is.
    const isInDoubt = !row.subject.hasHandle && (byCode.length > 0 || byName.length > 1)
    return { row, isInDoubt, products: [...byCode, ...byName] }
  })
  const disputed = new Set(claims.flatMap(({ isInDoubt, products }) => (isInDoubt ? products : [])))
  const unclear = claims.filter(({ products }) => products.some((each) => disputed.has(each)))
  return new Set(unclear.map(({ row }) => row))
}

/** For each row that found no product: which it might have been, or an error if any of several. */
function judgeUnpaired(
  unpaired: Given[],
  { saved, free }: Record<'saved' | 'free', Saved[]>,
  locale: Locale,
): (row: Given) => Finding | undefined {
  const namesakes = findAlike(unpaired, free, SAME_NAME)
  const sameCode = findAlike(
    unpaired,
    saved,
    byBoth<Given | Saved>(({ codes }) => codes),
  )
  const unclear = unclearRows(namesakes)
  // A handle that was made from a name outlasts it.
  const renamed = findAlike(
    unpaired.filter(({ subject }) => !subject.hasHandle),
    free,
    byBoth<Given | Saved>(({ subject }) => [subject.handle]),
  )

  return (row) => {
    if (unclear.has(row)) return { level: 'error', code: 'severalNamesakes' }
    const [holder, another] = sameCode.get(row) ?? []
    if (holder && !another) return naming('codeInUse', holder, locale)
    if (namesakes.get(row)?.length) return { level: 'warning', code: 'namesake' }
    const [former] = renamed.get(row) ?? []
    return former && naming('formerName', former, locale)
  }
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
  const findingOf = judgeUnpaired(unpaired, { saved, free }, locale)
  const handleFor = handOutHandles(items, handles)

  const problems: Problem[] = []
  const matched = given.flatMap((each): MatchedItem | [] => {
    const item = each.subject
    const pair = pairs.get(each)
    const finding = pair ? doubtOf(each, pair, locale) : findingOf(each)
    if (finding) problems.push({ row: item.row, column: null, ...finding })
    if (finding?.level === 'error') return []
    if (!pair) return { ...item, handle: handleFor(item) }
    const { id, handle } = pair.saved.subject
    const takesHandle = item.hasHandle && !handles.has(item.handle)
    return { ...item, product: id, handle: takesHandle ? handleFor(item) : handle }
  })
  return { items: matched, problems }
}
