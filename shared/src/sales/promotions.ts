import { sum } from '../platform/sum'
import { countUnits } from './count-units'
import { amountOff, discountState, type Discount, type DiscountProblem } from './discount'
import type { Charge } from './shipping-rates'

// A cart gets its best promotion or the code, whichever saves more, plus free shipping.

export interface Goods {
  variantId: string
  /** After any sale. */
  unitPrice: number
  /** Its price before a sale, if it is on one. */
  compareAtPrice?: number | null
  quantity: number
}

/** A discount of the cart, automatic or by a code that was typed. */
export interface Promotion extends Discount {
  id: string
  /** Those of the cart's variants that it names. Without this, it is for everything. */
  variantIds?: string[]
}

const isNamed = ({ variantIds }: Promotion, { variantId }: Goods): boolean =>
  variantIds?.includes(variantId) ?? true

/** Whether a line counts towards it, and shares in what it saves. */
export function isFor(promotion: Promotion, line: Goods): boolean {
  return isNamed(promotion, line) && !(promotion.excludesSale && line.compareAtPrice)
}

/** Whether it passes over one of these lines only because that is on sale. */
export function skipsSaleGoods(promotion: Promotion, lines: Goods[]): boolean {
  return lines.some((line) => isNamed(promotion, line) && !isFor(promotion, line))
}

export const subtotalOf = (lines: Goods[]): number =>
  sum(lines.map(({ unitPrice, quantity }) => unitPrice * quantity))

const cheapestFirst = (a: Goods, b: Goods): number =>
  a.unitPrice - b.unitPrice || a.variantId.localeCompare(b.variantId)

const linesFor = (promotion: Promotion, lines: Goods[]): Goods[] =>
  lines.filter((line) => line.quantity > 0 && isFor(promotion, line))

const unitsNeeded = ({ kind, buy }: Discount): number => (kind === 'buy-pay' && buy) || 1

const freeInEach = ({ buy, pay }: Discount): number => (buy ?? 0) - (pay ?? 0)

/** Why these lines don't earn it. Null when they do. */
function lackOf(promotion: Promotion, lines: Goods[]): DiscountProblem | null {
  const own = linesFor(promotion, lines)
  if (own.length === 0 && countUnits(lines) > 0)
    return skipsSaleGoods(promotion, lines) ? 'sale' : 'products'
  if (subtotalOf(own) < (promotion.minimum ?? 0)) return 'minimum'
  return promotion.kind === 'buy-pay' && countUnits(own) < unitsNeeded(promotion) ? 'units' : null
}

/** What it takes off lines that earn it. The units that go free are the cheapest. */
export function savingOf(promotion: Promotion, lines: Goods[]): number {
  const own = linesFor(promotion, lines)
  if (promotion.kind !== 'buy-pay') return amountOff(promotion, subtotalOf(own))
  let free = Math.floor(countUnits(own) / unitsNeeded(promotion)) * freeInEach(promotion)
  const freed = own.toSorted(cheapestFirst).map((line) => {
    const quantity = Math.min(free, line.quantity)
    free -= quantity
    return { ...line, quantity }
  })
  return subtotalOf(freed)
}

/** `charge` is null until a delivery is chosen. */
export function codeProblem(
  code: Promotion,
  { lines, charge, now }: { lines: Goods[]; charge: Charge | null; now: Date },
): DiscountProblem | null {
  const state = discountState(code, now)
  // A code that hasn't started is a secret still.
  if (state === 'off' || state === 'scheduled') return 'unknown'
  if (state !== 'active') return state
  return (
    lackOf(code, lines) ?? (code.kind === 'free-shipping' && charge ? charge.codeProblem : null)
  )
}

export interface Chosen<Each> {
  onGoods?: Each
  onShipping?: Each
}

const slotOf = ({ kind }: Discount): keyof Chosen<unknown> =>
  kind === 'free-shipping' ? 'onShipping' : 'onGoods'

/** Of two that save the same, the code wins, and then the older. */
export function choosePromotions<Each extends Promotion>(
  promotions: Each[],
  lines: Goods[],
): Chosen<Each> {
  const ranked = promotions
    .filter((promotion) => !lackOf(promotion, lines))
    .map((each) => ({ each, saving: savingOf(each, lines), isCode: Number(Boolean(each.code)) }))
    .filter(({ each, saving, isCode }) => saving > 0 || isCode || slotOf(each) === 'onShipping')
    .sort(
      (a, b) => b.saving - a.saving || b.isCode - a.isCode || a.each.id.localeCompare(b.each.id),
    )
    .map(({ each }) => each)
  return {
    onGoods: ranked.find((each) => slotOf(each) === 'onGoods'),
    onShipping: ranked.find((each) => slotOf(each) === 'onShipping'),
  }
}

/** What a cart lacks for a promotion, or for more of it: either units or an amount. */
export interface Step<Each> {
  promotion: Each
  units: number
  /** How many of those units the promotion then pays for. */
  free: number
  amount: number
}

/** With the goods that would make it up. Null if more goods would change nothing. */
function stepTo<Each extends Promotion>(
  promotion: Each,
  lines: Goods[],
): (Step<Each> & { added: Goods }) | null {
  const own = linesFor(promotion, lines)
  const [like] = own.toSorted(cheapestFirst)
  if (!like) return null
  const needed = unitsNeeded(promotion)
  const units = promotion.kind === 'buy-pay' ? needed - (countUnits(own) % needed) : 0
  const amount = (promotion.minimum ?? 0) - subtotalOf(own)
  if (amount > units * like.unitPrice) {
    const quantity = units || 1
    const added = { ...like, quantity, unitPrice: Math.ceil(amount / quantity) }
    return { promotion, units: 0, free: 0, amount, added }
  }
  // Whoever has just completed a 3x2 is not asked for three more.
  if (units === 0 || units === needed) return null
  const free = Math.min(units, freeInEach(promotion))
  return { promotion, units, free, amount: 0, added: { ...like, quantity: units } }
}

/** The nearest on goods and on shipping. One that the cart would still not get is left out. */
export function nextSteps<Each extends Promotion>(
  promotions: Each[],
  lines: Goods[],
): Step<Each>[] {
  const steps = promotions
    .flatMap((promotion) => stepTo(promotion, lines) ?? [])
    .filter(({ promotion, added }) => {
      const slot = slotOf(promotion)
      if (slot === 'onShipping' && choosePromotions(promotions, lines).onShipping) return false
      return choosePromotions(promotions, [...lines, added])[slot] === promotion
    })
    .sort(
      (a, b) =>
        subtotalOf([a.added]) - subtotalOf([b.added]) ||
        a.promotion.id.localeCompare(b.promotion.id),
    )
  return (['onGoods', 'onShipping'] as const).flatMap(
    (slot) => steps.find(({ promotion }) => slotOf(promotion) === slot) ?? [],
  )
}

/** The fewest units of one variant that earn it. */
export function smallestPurchase(promotion: Discount, unitPrice: number): number {
  const needed = unitsNeeded(promotion)
  return needed * Math.max(1, Math.ceil((promotion.minimum ?? 0) / unitPrice / needed))
}
