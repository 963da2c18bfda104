import type { ChosenProduct } from '@vitrina/shared/catalog/staff-collections'
import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { inEachLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { parsePesos, toPesos } from '@vitrina/shared/platform/pesos'
import { dayIn, endOfDay, momentAt, timeIn } from '@vitrina/shared/platform/shop-days'
import { normalizeCode, type DiscountKind } from '@vitrina/shared/sales/discount'
import { discountProblems } from '@vitrina/shared/sales/discount-rules'
import {
  SCOPE_LISTS,
  type DiscountChanges,
  type StaffDiscount,
} from '@vitrina/shared/sales/staff-discounts'

export type TypedField =
  | ('code' | 'percent' | 'amount' | 'buy' | 'pay' | 'minimum' | 'maxUses' | 'maxUsesPerCustomer')
  | ('startsAt' | 'startTime' | 'endsAt' | 'endTime')

type Flag = 'active' | 'hasCode' | 'appliesToSale' | 'firstOrderOnly' | 'isForAll'

/** Amounts are in pesos. Days and times are the shop's, and a day without a time counts whole. */
export type DiscountDraft = Record<TypedField, string> &
  Record<Flag, boolean> & {
    kind: DiscountKind
    name: Record<Locale, string>
    products: ChosenProduct[]
    categories: string[]
    collections: string[]
  }

export type Problems = Partial<Record<string, MessageId>>

const MIDNIGHT = '00:00'

export function toDraft(discount: Partial<StaffDiscount>, timeZone: string): DiscountDraft {
  const { startsAt, endsAt, amount, minimum } = discount
  const day = (moment?: string | null): string => (moment ? dayIn(timeZone, new Date(moment)) : '')
  // A stored end is the last instant that it runs.
  const time = (moment: string | null | undefined, later = 0): string =>
    moment ? timeIn(timeZone, new Date(Date.parse(moment) + later)).replace(MIDNIGHT, '') : ''
  return {
    kind: discount.kind ?? 'percent',
    name: inEachLocale((locale) => discount.name?.[locale] ?? ''),
    ...{ code: discount.code ?? '', hasCode: Boolean(discount.code) },
    percent: String(discount.percent ?? ''),
    amount: amount ? toPesos(amount) : '',
    ...{ buy: String(discount.buy ?? 3), pay: String(discount.pay ?? 2) },
    minimum: minimum ? toPesos(minimum) : '',
    ...{ startsAt: day(startsAt), startTime: time(startsAt) },
    ...{ endsAt: day(endsAt), endTime: time(endsAt, 1) },
    maxUses: String(discount.maxUses ?? ''),
    maxUsesPerCustomer: String(discount.maxUsesPerCustomer ?? ''),
    active: discount.active ?? true,
    appliesToSale: !discount.excludesSale,
    firstOrderOnly: Boolean(discount.firstOrderOnly),
    isForAll: !discount.scope,
    products: discount.products ?? [],
    categories: discount.categories ?? [],
    collections: discount.collections ?? [],
  }
}

const isDay = (typed: string): boolean => /^2\d{3}-\d\d-\d\d$/.test(typed)

// What can't be read becomes NaN, which `discountProblems` refuses.
const readNumber = (typed: string): number | null =>
  typed.trim() ? Number(typed.replace('%', '')) : null
const readPesos = (typed: string): number | null =>
  typed.trim() ? (parsePesos(typed) ?? NaN) : null

/** The whole discount. What its kind has no use for is blank, though it stays in the form. */
export function toTerms(
  draft: DiscountDraft,
  timeZone: string,
): DiscountChanges & { kind: DiscountKind } {
  const { kind, startsAt, startTime, endsAt, endTime, isForAll } = draft
  const inCart = kind !== 'sale'
  const end = (): Date =>
    endTime ? momentAt(endsAt, endTime, timeZone) : endOfDay(endsAt, timeZone)
  return {
    ...{ kind, name: draft.name, active: draft.active },
    code: inCart && draft.hasCode ? normalizeCode(draft.code) : null,
    percent: kind === 'percent' || kind === 'sale' ? readNumber(draft.percent) : null,
    amount: kind === 'amount' ? readPesos(draft.amount) : null,
    buy: kind === 'buy-pay' ? readNumber(draft.buy) : null,
    pay: kind === 'buy-pay' ? readNumber(draft.pay) : null,
    minimum: inCart ? readPesos(draft.minimum) : null,
    maxUses: inCart ? readNumber(draft.maxUses) : null,
    maxUsesPerCustomer: inCart ? readNumber(draft.maxUsesPerCustomer) : null,
    excludesSale: inCart && !draft.appliesToSale,
    firstOrderOnly: inCart && draft.firstOrderOnly,
    startsAt: isDay(startsAt)
      ? momentAt(startsAt, startTime || MIDNIGHT, timeZone).toISOString()
      : null,
    endsAt: isDay(endsAt) ? new Date(end().getTime() - 1).toISOString() : null,
    products: isForAll ? [] : draft.products.map(({ id }) => id),
    categories: isForAll ? [] : draft.categories,
    collections: isForAll ? [] : draft.collections,
  }
}

export function problemsOf(draft: DiscountDraft, timeZone: string): Problems {
  const terms = toTerms(draft, timeZone)
  const lacksDay = (day: string, time: string): boolean => Boolean(day || time) && !isDay(day)
  return {
    ...discountProblems(terms),
    ...(terms.code === '' && { code: 'field.required' }),
    ...(terms.kind === 'amount' && !terms.amount && { amount: 'discounts.problem.amount' }),
    ...(lacksDay(draft.startsAt, draft.startTime) && { startsAt: 'discounts.problem.day' }),
    ...(lacksDay(draft.endsAt, draft.endTime) && { endsAt: 'discounts.problem.day' }),
    ...(!draft.isForAll &&
      SCOPE_LISTS.every((list) => draft[list].length === 0) && {
        products: 'discounts.problem.scope',
      }),
  }
}

function differing<Values extends object>(now: Values, before: Values): Partial<Values> {
  const changed = Object.entries(now).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(before, name)),
  )
  return Object.fromEntries(changed) as Partial<Values>
}

const listsOf = ({ products, categories, collections }: DiscountChanges): DiscountChanges => ({
  products,
  categories,
  collections,
})

/** Only what was touched, so that what someone else has changed meanwhile is kept. */
export function toChanges(
  draft: DiscountDraft,
  before: DiscountDraft,
  timeZone: string,
): DiscountChanges {
  const [terms, first] = [toTerms(draft, timeZone), toTerms(before, timeZone)]
  return {
    ...differing(terms, first),
    name: differing(draft.name, before.name),
    // It may name only what has been deleted, which the form doesn't have.
    ...(draft.isForAll !== before.isForAll && listsOf(terms)),
    ...(!draft.isForAll && !before.isForAll && { seen: listsOf(first) }),
  }
}
