import { z } from 'zod'
import { MAX_NAME_LENGTH } from '../catalog/catalog-terms'
import type { ChosenProduct } from '../catalog/staff-collections'
import { LOCALES, type Localized } from '../i18n/locales'
import { invalid, optionalIdentifier, optionalText } from '../platform/field-schemas'
import type { Page } from '../platform/page'
import { DISCOUNT_KINDS, type Discount } from './discount'
import type { Totals } from './totals'

export const SCOPE_LISTS = ['products', 'categories', 'collections'] as const
export type ScopeList = (typeof SCOPE_LISTS)[number]

const number = z.number(invalid('invalid')).nullable()
const flag = z.boolean(invalid('choice'))
const moment = z.iso.datetime({ offset: true, ...invalid('invalid') }).nullable()
const ids = z.array(z.string().regex(/^[\da-f]{24}$/, invalid('choice'))).max(1000)

/** `products` are by number. */
const scopeSchema = z.object({
  products: z.array(z.int(invalid('choice'))),
  categories: ids,
  collections: ids,
})

/** The body of `POST /api/staff/discounts` and of its `PATCH`. `discountProblems` judges the whole. */
export const discountChangesSchema = z
  .object({
    name: z.partialRecord(z.enum(LOCALES), optionalText(MAX_NAME_LENGTH)),
    code: optionalIdentifier(1000),
    kind: z.enum(DISCOUNT_KINDS, invalid('choice')),
    ...{ percent: number, amount: number, buy: number, pay: number, minimum: number },
    ...{ maxUses: number, maxUsesPerCustomer: number, startsAt: moment, endsAt: moment },
    ...{ active: flag, excludesSale: flag, firstOrderOnly: flag },
    ...scopeSchema.shape,
    /** The lists as they were read. What someone else has put in them or taken out since is kept. */
    seen: scopeSchema.partial(),
  })
  .partial()

export type DiscountChanges = z.infer<typeof discountChangesSchema>

/** An item of `GET /api/staff/discounts`, newest first. It takes `q`, `page` and `limit`. */
export interface DiscountRow extends Discount {
  id: string
  name: Localized
  /** How many of each it names, of those that still exist. Null when it is for everything. */
  scope: Record<ScopeList, number> | null
  /** The names of the first few. */
  named: string[]
}

/** Of the paid orders that have it, as they are now. */
export interface DiscountResults {
  orders: number
  /** For a sale, these three are of its own products. Otherwise they are of the orders' goods. */
  units: number
  sales: number
  /** What it took off. Null for free shipping. */
  given: number | null
}

/** `GET /api/staff/discounts/{id}`. */
export interface StaffDiscount extends DiscountRow {
  products: ChosenProduct[]
  categories: string[]
  collections: string[]
  /** How many variants of its products an import left out of it. */
  exceptVariants: number
  results: DiscountResults
}

export interface TouchedProduct extends ChosenProduct {
  /** Of one variant: the one furthest below its cost, or else the cheapest. */
  price: number
  /** What a unit then costs in the smallest purchase that earns the discount. */
  lowered: number
  /** Only where that, without IVA, is below it. */
  cost?: number
}

/**
 * `POST /api/staff/discounts/preview`, which takes a discount and saves nothing. It pages the products
 * that the discount touches, those below cost first, by `page` and `limit`.
 */
export interface DiscountPreview extends Page<TouchedProduct> {
  belowCost: number
  /** Products with a variant whose cost nobody has entered. */
  uncosted: number
  /** A small cart that earns it, with today's sales. Null if it touches nothing. */
  sample: (Pick<Totals, 'subtotal' | 'discount' | 'total'> & { lines: SampleLine[] }) | null
}

export interface SampleLine {
  name: string
  quantity: number
  unitPrice: number
  compareAtPrice: number | null
}
