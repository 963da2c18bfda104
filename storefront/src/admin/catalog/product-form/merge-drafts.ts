import { tidyTags } from '@vitrina/shared/catalog/tags'
import { inEachField } from '@vitrina/shared/catalog/variant-fields'
import { inEachLocale } from '@vitrina/shared/i18n/locales'
import { inEachSearchText } from '@vitrina/shared/platform/search-texts'
import { BLANK_FIELDS, isSame, type ProductDraft, type VariantDraft } from './product-draft'
import { combinationOf, type Grid } from './variant-grid'

/** What both people started from, what this one typed, and what the other saved. */
export type Sides<Value> = { base: Value; mine: Value; theirs: Value }

export function pick<Whole, Part>(
  { base, mine, theirs }: Sides<Whole>,
  of: (side: Whole) => Part,
): Part {
  return isSame(of(mine), of(base)) ? of(theirs) : of(mine)
}

function mergeVariant(sides: Sides<VariantDraft>): VariantDraft {
  return {
    id: sides.theirs.id,
    optionValues: pick(sides, (side) => side.optionValues),
    ...inEachField(({ name }) => pick(sides, (side) => side[name])),
    ...pick(sides, ({ stock, isTracked, seen }) => ({ stock, isTracked, seen })),
  }
}

const asNew = (variant: VariantDraft): VariantDraft => ({ ...variant, id: undefined, seen: 0 })

const twinIn = (
  variants: VariantDraft[],
  { optionValues }: VariantDraft,
): VariantDraft | undefined =>
  variants.find((each) => combinationOf(each.optionValues) === combinationOf(optionValues))

function mergeGrid(sides: Sides<Grid>): Grid {
  const { base, mine, theirs } = sides
  const hasNewRows = mine.variants.some(({ id }) => !id)
  const options = hasNewRows ? mine.options : pick(sides, (side) => side.options)
  // A row made for other options than the merged ones can't be saved.
  const fits = (side: Grid): boolean => isSame(side.options, options)
  const theirNewRows = theirs.variants.filter(
    ({ id }) => fits(theirs) && !base.variants.some((each) => each.id === id),
  )

  const myRows = mine.variants.flatMap((row) => {
    const before = base.variants.find(({ id }) => id === row.id)
    const now = theirs.variants.find(({ id }) => id === row.id)
    if (before && now) {
      const merged = mergeVariant({ base: before, mine: row, theirs: now })
      if (fits(mine) && fits(theirs)) return merged
      return { ...merged, optionValues: (fits(mine) ? row : now).optionValues }
    }
    if (!fits(mine) || isSame(row, before)) return []
    const twin = twinIn(theirNewRows, row)
    if (!twin) return asNew(row)
    // Both added it. Whatever was left blank here is theirs.
    const blank = { ...asNew(row), ...BLANK_FIELDS, stock: '' }
    return mergeVariant({ base: blank, mine: asNew(row), theirs: twin })
  })

  const rows = [...myRows, ...theirNewRows.filter((row) => !twinIn(myRows, row))]
  if (rows.length === 0) return { options: theirs.options, variants: theirs.variants, dropped: [] }
  const dropped = theirs.variants.filter(({ id }) => !rows.some((row) => row.id === id))
  return { options, variants: rows, dropped }
}

/** Theirs, without what this person took off and with what they added. */
export function mergeLists<Item>({ base, mine, theirs }: Sides<Item[]>): Item[] {
  const [before, now] = [new Set(base), new Set(mine)]
  const kept = theirs.filter((item) => now.has(item) || !before.has(item))
  return [...new Set([...kept, ...mine.filter((item) => !before.has(item))])]
}

export function mergeTags({ base, mine, theirs }: Sides<{ tags: string[] }>): string[] {
  return tidyTags(mergeLists({ base: base.tags, mine: mine.tags, theirs: theirs.tags }))
}

/** What this person changed stays as typed, and all else becomes what the other saved. */
export function mergeDrafts(sides: Sides<ProductDraft>): ProductDraft {
  return {
    name: inEachLocale((locale) => pick(sides, ({ name }) => name[locale])),
    description: inEachLocale((locale) => pick(sides, ({ description }) => description[locale])),
    slug: pick(sides, (side) => side.slug),
    ...inEachSearchText((text) =>
      inEachLocale((locale) => pick(sides, (side) => side[text][locale])),
    ),
    category: pick(sides, (side) => side.category),
    tags: mergeTags(sides),
    typedTag: sides.mine.typedTag,
    images: pick(sides, (side) => side.images),
    ...mergeGrid(sides),
    visible: pick(sides, (side) => side.visible),
    featured: pick(sides, (side) => side.featured),
    pickupOnly: pick(sides, (side) => side.pickupOnly),
    lowStock: pick(sides, (side) => side.lowStock),
  }
}
