import {
  inEachCollectionText,
  type ChosenProduct,
  type CollectionChanges,
  type CollectionText,
  type StaffCollection,
} from '@vitrina/shared/catalog/staff-collections'
import { inEachLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { mergeLists, mergeTags, pick, type Sides } from '../product-form/merge-drafts'
import { changedParts, isSame, tagsOf, type Problems } from '../product-form/product-draft'

export type CollectionDraft = Record<CollectionText, Record<Locale, string>> &
  Pick<StaffCollection, 'slug' | 'image' | 'products' | 'tags'> & {
    /** What is in the tags' box, not yet made a tag. */
    typedTag: string
  }

export type PartProps = {
  draft: CollectionDraft
  edit: (change: (draft: CollectionDraft) => Partial<CollectionDraft>) => void
  problems: Problems
}

export function draftOf(saved: StaffCollection | undefined): CollectionDraft {
  return {
    ...inEachCollectionText((text) => inEachLocale((locale) => saved?.[text][locale] ?? '')),
    slug: saved?.slug ?? '',
    image: saved?.image ?? null,
    products: saved?.products ?? [],
    tags: saved?.tags ?? [],
    typedTag: '',
  }
}

export const chosenIn = ({ products }: CollectionDraft): number[] => products.map(({ id }) => id)

/** Only what the person changed. */
export function changesOf(draft: CollectionDraft, before: CollectionDraft): CollectionChanges {
  const ifChanged = changedParts(draft, before)
  return {
    ...inEachCollectionText((text) =>
      inEachLocale((locale) => ifChanged((side) => side[text][locale])),
    ),
    slug: ifChanged(({ slug }) => slug),
    image: ifChanged(({ image }) => image?.id ?? null),
    products: ifChanged(chosenIn),
    tags: ifChanged(tagsOf),
  }
}

/** In this person's order if they touched the list, with what the other added and took out. */
function mergeProducts({ base, mine, theirs }: Sides<CollectionDraft>): ChosenProduct[] {
  if (isSame(chosenIn(mine), chosenIn(base))) return theirs.products
  const known = new Map([...mine.products, ...theirs.products].map((each) => [each.id, each]))
  const ids = mergeLists({ base: chosenIn(base), mine: chosenIn(theirs), theirs: chosenIn(mine) })
  return ids.flatMap((id) => known.get(id) ?? [])
}

/** What this person changed stays as typed, and all else becomes what the other saved. */
export function mergeDrafts(sides: Sides<CollectionDraft>): CollectionDraft {
  return {
    ...inEachCollectionText((text) =>
      inEachLocale((locale) => pick(sides, (side) => side[text][locale])),
    ),
    slug: pick(sides, ({ slug }) => slug),
    image: pick(sides, ({ image }) => image),
    products: mergeProducts(sides),
    tags: mergeTags(sides),
    typedTag: sides.mine.typedTag,
  }
}
