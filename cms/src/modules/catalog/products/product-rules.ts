import { UNCATEGORIZED } from '@vitrina/shared/catalog/catalog-terms'
import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { DEFAULT_LOCALE, textIn } from '@vitrina/shared/i18n/locales'
import { slugify } from '@vitrina/shared/platform/slugify'
import type { PayloadRequest } from 'payload'
import { logActivity } from '../../../platform/activity/activity-log'
import { byId } from '../../../platform/database/ids'
import { nextNumber } from '../../../platform/database/next-number'
import { say } from '../../../platform/http/language'
import { registered } from '../../../platform/registry/module'
import { refreshListings } from '../listings/refresh-listings'
import { countStockInBulk } from '../stock/move-stock'
import { restoreWrittenOff, writeOffRemoved } from '../stock/write-off-stock'
import { variantLabel } from '../store/listing'
import { findListings } from '../store/listings'
import { countProducts, type ProductDocument } from '../store/products'
import { findLevels, findOpened } from '../store/stock'
import { findCategory, findTerms } from '../store/terms'
import { chooseSlugs } from './choose-slugs'
import type { ProductDraft, SavePath } from './product-draft'

// What happens around every save of a product, however it comes: through Payload (the staff's form,
// /cms, REST, GraphQL, a restored version) or in bulk (an import). Each rule takes many at once.

export interface ProductSave {
  product: ProductDocument
  /** Absent for a new one. */
  previous?: {
    slug?: string | null
    visible?: boolean | null
    variants: { id?: string | null; price: number }[]
  }
}

/** Both run in the save's transaction. */
export interface ProductRule {
  /** It may fill in a draft's number, handle, slug or category, or add to its problems. */
  before?: (req: PayloadRequest, drafts: ProductDraft[], path: SavePath) => Promise<void>
  after?: (req: PayloadRequest, saves: ProductSave[], path: SavePath) => Promise<void>
}

declare module '../../../platform/registry/module' {
  interface Module {
    /** They run in the modules' order. */
    productRules?: ProductRule[]
    /** For what must go with a product, in the transaction that deletes it. */
    onProductDeleted?: ((req: PayloadRequest, product: string) => Promise<void>)[]
  }
}

/** The same for variants with the same option values, in any order. */
export function combinationOf(ids: unknown[] = []): string {
  return ids.map(String).toSorted().join()
}

/** Every product has a number that never changes, and a handle. */
const identify: ProductRule = {
  async before(req, drafts) {
    const fresh = drafts.filter(({ number }) => number === undefined)
    const first = fresh.length > 0 ? await nextNumber(req.payload, 'products', fresh.length) : 0
    fresh.forEach((draft, index) => (draft.number = first + index))

    for (const draft of drafts.filter(({ handle }) => !handle)) {
      const handle = slugify(draft.name) || 'product'
      const isTaken = (await countProducts(req, { handles: [handle] })) > 0
      draft.handle = isTaken ? `${handle}-${draft.number}` : handle
    }
  },
}

const categorize: ProductRule = {
  async before(req, drafts) {
    for (const draft of drafts.filter(({ category }) => !category)) {
      draft.category = (await findCategory(req, UNCATEGORIZED))?._id.toString()
    }
    const known = byId(
      await findTerms(
        req,
        'categories',
        drafts.flatMap(({ category }) => category ?? []),
      ),
    )
    for (const { category = '', problems } of drafts) {
      if (!known.has(category.toLowerCase()))
        problems.push({ path: 'category', message: say(req, 'validation.missing') })
    }
  },
}

/** Each variant is its product's own, and a different choice of one value for every option. */
const checkVariants: ProductRule = {
  async before(req, drafts) {
    const all = drafts.flatMap(({ variants }) => variants)
    const values = byId(
      await findTerms(
        req,
        'option-values',
        all.flatMap(({ optionValues }) => optionValues),
      ),
    )
    const levels = await findLevels(
      req,
      all.flatMap(({ id }) => id ?? []),
    )
    const owners = new Map(levels.map(({ variantId, product }) => [variantId, String(product)]))

    for (const draft of drafts) {
      const seen = new Set<unknown>()
      const problemOf = ({
        id,
        optionValues,
      }: ProductDraft['variants'][number]): MessageId | undefined => {
        const chosen = optionValues.map((value) => String(values.get(value)?.option ?? value))
        if (
          combinationOf(chosen) !== combinationOf(draft.options) ||
          new Set(chosen).size < chosen.length
        )
          return 'validation.variantOptions'
        if (id && (owners.get(id) ?? draft.id) !== draft.id) return 'validation.variantTaken'
        if (seen.has(combinationOf(optionValues)) || (id && seen.has(id)))
          return 'validation.variantRepeated'
        seen.add(combinationOf(optionValues)).add(id)
        return undefined
      }
      draft.variants.forEach((variant, index) => {
        const problem = problemOf(variant)
        if (!problem) return
        const message = say(req, problem, { row: index + 1 })
        draft.problems.push({ path: `variants.${index}.optionValues`, label: message, message })
      })
    }
  },
}

/** Gives each variant that has none an empty, tracked level. */
const openStockLevels: ProductRule = {
  async after(req, saves) {
    const empty = saves.flatMap(({ product }) =>
      product.variants.map(({ id }) => ({ variantId: id, product: product._id, count: 0 })),
    )
    const opened = await findOpened(
      req,
      empty.map(({ variantId }) => variantId),
    )
    await countStockInBulk(
      req,
      empty.filter(({ variantId }) => !opened.has(variantId)),
      'opening',
    )
  },
}

/** A removed variant's units are written off, and return if an older version brings it back. */
const followVariants: ProductRule = {
  async after(req, saves, path) {
    const changed = saves.flatMap(({ product, previous }) => (previous ? product : []))
    await writeOffRemoved(req, changed, { isLogged: path !== 'bulk' })

    const added = saves.flatMap(({ product, previous }) =>
      product.variants.filter(({ id }) => previous?.variants.every((each) => each.id !== id)),
    )
    await restoreWrittenOff(
      req,
      added.map(({ id }) => id),
    )
  },
}

const list: ProductRule = {
  after: (req, saves) => refreshListings(req, { ids: saves.map(({ product }) => product._id) }),
}

const logPrices: ProductRule = {
  async after(req, saves) {
    const repriced = new Map(
      saves.flatMap(({ product, previous }) => {
        const prices = product.variants.flatMap(({ id, price }) => {
          const from = previous?.variants.find((variant) => variant.id === id)?.price
          return from === undefined || from === price ? [] : { id, from, to: price }
        })
        return prices.length > 0 ? [[product.number, prices] as const] : []
      }),
    )
    if (repriced.size === 0) return
    const entries = (await findListings(req, { numbers: [...repriced.keys()] })).map((listing) => ({
      kind: 'price' as const,
      subject: textIn(DEFAULT_LOCALE, listing.name),
      changes: (repriced.get(listing._id) ?? []).map(({ id, ...prices }) => ({
        what: variantLabel(listing, id),
        ...prices,
      })),
    }))
    await logActivity(req, ...entries)
  },
}

export const PRODUCT_RULES: ProductRule[] = [
  identify,
  { before: chooseSlugs },
  categorize,
  checkVariants,
  openStockLevels,
  followVariants,
  list,
  logPrices,
]

/** A draft that one rule refuses reaches no later one. */
export async function beforeSaving(
  req: PayloadRequest,
  drafts: ProductDraft[],
  path: SavePath,
): Promise<void> {
  for (const { before } of registered(req.payload, 'productRules')) {
    const sound = drafts.filter(({ problems }) => problems.length === 0)
    if (sound.length > 0) await before?.(req, sound, path)
  }
}

export async function afterSaving(
  req: PayloadRequest,
  saves: ProductSave[],
  path: SavePath,
): Promise<void> {
  if (saves.length === 0) return
  for (const { after } of registered(req.payload, 'productRules')) await after?.(req, saves, path)
}
