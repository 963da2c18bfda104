import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { parsePesos, toPesos } from '@vitrina/shared/platform/pesos'
import { dayIn, endOfDay, startOfDay } from '@vitrina/shared/platform/shop-days'
import { MAX_CODE_LENGTH, normalizeCode, type StaffDiscount } from '@vitrina/shared/sales/discount'

type TypedField =
  | 'code'
  | 'percent'
  | 'amount'
  | 'minimum'
  | 'startsAt'
  | 'endsAt'
  | 'maxUses'
  | 'maxUsesPerCustomer'

/** Amounts are in pesos, and dates are the first and the last day in the shop's time zone. */
export type DiscountDraft = Record<TypedField, string> & {
  kind: StaffDiscount['kind']
  active: boolean
}

const isLimit = (typed: string): boolean => /^([1-9]\d{0,8})?$/.test(typed.trim())
const isDay = (typed: string): boolean => /^(2\d{3}-\d\d-\d\d)?$/.test(typed)

export function toDraft(discount: Partial<StaffDiscount>, timeZone: string): DiscountDraft {
  const day = (moment?: string | null): string => (moment ? dayIn(timeZone, new Date(moment)) : '')
  return {
    code: discount.code ?? '',
    kind: discount.kind ?? 'percent',
    percent: String(discount.percent ?? ''),
    amount: discount.amount ? toPesos(discount.amount) : '',
    minimum: discount.minimum ? toPesos(discount.minimum) : '',
    startsAt: day(discount.startsAt),
    endsAt: day(discount.endsAt),
    maxUses: String(discount.maxUses ?? ''),
    maxUsesPerCustomer: String(discount.maxUsesPerCustomer ?? ''),
    active: discount.active ?? true,
  }
}

export function problemsOf(draft: DiscountDraft): [TypedField, MessageId][] {
  const { kind, minimum, startsAt, endsAt } = draft
  const code = normalizeCode(draft.code)
  const percent = Number(draft.percent)
  const checks: [TypedField, MessageId, isFine: boolean][] = [
    ['code', 'field.required', code !== ''],
    ['code', 'field.tooLong', code.length <= MAX_CODE_LENGTH],
    [
      'percent',
      'discounts.problem.percent',
      kind !== 'percent' || (percent >= 1 && percent <= 100),
    ],
    ['amount', 'discounts.problem.amount', kind !== 'amount' || Boolean(parsePesos(draft.amount))],
    ['minimum', 'field.amount', !minimum.trim() || parsePesos(minimum) !== null],
    ['startsAt', 'discounts.problem.day', isDay(startsAt)],
    ['endsAt', 'discounts.problem.lastDay', !endsAt || endsAt >= startsAt],
    ['endsAt', 'discounts.problem.day', isDay(endsAt)],
    ['maxUses', 'discounts.problem.limit', isLimit(draft.maxUses)],
    ['maxUsesPerCustomer', 'discounts.problem.limit', isLimit(draft.maxUsesPerCustomer)],
  ]
  return checks.filter(([, , isFine]) => !isFine).map(([field, problem]) => [field, problem])
}

/** A day that wasn't touched is left out, so it keeps any hour that it was given in the CMS. */
export function toChanges(
  draft: DiscountDraft,
  before: DiscountDraft,
  timeZone: string,
): Omit<StaffDiscount, 'id'> {
  const { code, kind, active, startsAt, endsAt } = draft
  const lastInstant = (day: string): Date => new Date(endOfDay(day, timeZone).getTime() - 1)
  return {
    ...{ code, kind, active },
    percent: kind === 'percent' ? Number(draft.percent) : null,
    amount: kind === 'amount' ? parsePesos(draft.amount) : null,
    minimum: parsePesos(draft.minimum),
    maxUses: Number(draft.maxUses) || null,
    maxUsesPerCustomer: Number(draft.maxUsesPerCustomer) || null,
    ...(startsAt !== before.startsAt && {
      startsAt: startsAt ? startOfDay(startsAt, timeZone).toISOString() : null,
    }),
    ...(endsAt !== before.endsAt && { endsAt: endsAt ? lastInstant(endsAt).toISOString() : null }),
  }
}
