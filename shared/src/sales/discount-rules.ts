import type { MessageId } from '../i18n/catalogs'
import { MAX_LINE_QUANTITY } from '../people/cart-limits'
import { isAmount } from '../platform/pesos'
import { MAX_CODE_LENGTH, type Discount } from './discount'

const isWhole = (value: unknown, least: number, most = Infinity): boolean =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most

/** The fields that only a cart can honour. */
const OF_A_CART = ['code', 'minimum', 'maxUses', 'maxUsesPerCustomer', 'firstOrderOnly'] as const

type Check = [field: keyof Discount, problem: MessageId, isFine: boolean]

/** What is wrong with a discount, by field. The collection and the form in /admin both ask this. */
export function discountProblems(discount: Discount): Partial<Record<keyof Discount, MessageId>> {
  const { kind, code, amount, buy, pay, minimum, startsAt, endsAt } = discount
  const percent = discount.percent ?? NaN
  const checks: Check[] = [
    ...OF_A_CART.map((field): Check => [
      field,
      'discounts.problem.ofSale',
      kind !== 'sale' || !discount[field],
    ]),
    ['code', 'field.tooLong', (code ?? '').length <= MAX_CODE_LENGTH],
    [
      'percent',
      'discounts.problem.percent',
      kind !== 'percent' || (percent >= 1 && percent <= 100),
    ],
    ['percent', 'discounts.problem.salePercent', kind !== 'sale' || (percent > 0 && percent < 100)],
    ['amount', 'field.amount', kind !== 'amount' || isAmount(amount)],
    ['buy', 'discounts.problem.buy', kind !== 'buy-pay' || isWhole(buy, 2, MAX_LINE_QUANTITY)],
    ['pay', 'discounts.problem.pay', kind !== 'buy-pay' || isWhole(pay, 1, (buy || Infinity) - 1)],
    ['minimum', 'field.amount', isAmount(minimum ?? 0)],
    [
      'endsAt',
      'discounts.problem.end',
      !(startsAt && endsAt && new Date(endsAt) <= new Date(startsAt)),
    ],
    ['maxUses', 'discounts.problem.limit', isWhole(discount.maxUses ?? 1, 1)],
    ['maxUsesPerCustomer', 'discounts.problem.limit', isWhole(discount.maxUsesPerCustomer ?? 1, 1)],
  ]
  const failed = checks.filter(([, , isFine]) => !isFine).toReversed()
  return Object.fromEntries(failed.map(([field, problem]) => [field, problem]))
}
