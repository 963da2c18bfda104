import type { MessageId } from '../i18n/catalogs'
import type { Discount } from './discount'

export interface Words {
  t: (id: MessageId, values?: Record<string, string | number>) => string
  money: (centavos: number) => string
}

/** What it gives, as in "3x2" or "15% off". It is also the name of one that has none. */
export function describeDiscount(discount: Discount, { t, money }: Words): string {
  const { kind, percent, amount, buy, pay } = discount
  return t(`promotion.gives.${kind === 'sale' ? 'percent' : kind}`, {
    ...{ percent: Number(percent?.toFixed(2)), amount: money(amount ?? 0) },
    ...{ buy: buy ?? 0, pay: pay ?? 0 },
  })
}
