import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import { formatMoney } from '@vitrina/shared/platform/format-money'
import type { Quote } from '@vitrina/shared/sales/order-views'
import {
  choosePromotions,
  nextSteps,
  skipsSaleGoods,
  type Goods,
  type Step,
} from '@vitrina/shared/sales/promotions'
import { discountName } from '../names/promotion-names'
import type { CartPromotion } from './find-promotions'

export type Explained = Pick<
  Quote,
  | 'discountCode'
  | 'outdoneCode'
  | 'promotions'
  | 'nextPromotions'
  | 'earnsFreeShipping'
  | 'discountNotes'
>

interface Cart {
  lines: Goods[]
  /** Whether free shipping would save it anything, or might once it has a delivery. */
  paysShipping: boolean
  locale: Locale
  currency: string
}

function stepMessages({ promotion, units, free }: Step<CartPromotion>): MessageId[] {
  if (units > 0)
    return [`promotion.next.${free === units ? 'free' : 'units'}`, 'promotion.next.cheapest']
  return [
    `promotion.next.${promotion.variantIds || promotion.excludesSale ? 'amountOfSome' : 'amount'}`,
  ]
}

/** Which of them a cart uses, and what its buyer is told of those and of the next. */
export function explainPromotions(
  promotions: CartPromotion[],
  { lines, paysShipping, locale, currency }: Cart,
): Explained & { applied: CartPromotion[] } {
  // An automatic one is not used up on shipping that it doesn't pay for.
  const isOfUse = ({ kind, code }: CartPromotion): boolean =>
    kind !== 'free-shipping' || paysShipping || Boolean(code)
  const { onGoods, onShipping } = choosePromotions(promotions, lines)
  const applied = [onGoods ?? [], onShipping ?? []].flat().filter(isOfUse)
  const nameOf = (each: CartPromotion): string => each.code || discountName(each, locale, currency)
  const typed = promotions.find(({ code }) => code)
  const outdoneCode = (typed && !applied.includes(typed) && typed.code) || null
  const notesOn = (each: CartPromotion): (MessageId | false | null | undefined)[] => [
    each === onGoods && outdoneCode !== null && 'promotion.note.outdone',
    each === onShipping &&
      (each.code || textIn(locale, each.name)
        ? 'promotion.note.shipping'
        : 'cart.freeShipping.earned'),
    each === onGoods && skipsSaleGoods(each, lines) && 'promotion.note.skipsSale',
    each.firstOrderOnly && 'promotion.note.firstOrder',
  ]
  return {
    applied,
    outdoneCode,
    earnsFreeShipping: applied.some((each) => each === onShipping),
    discountCode: applied.find(({ code }) => code)?.code ?? null,
    promotions: applied.flatMap((each) =>
      each.code ? [] : { kind: each.kind, name: nameOf(each) },
    ),
    discountNotes: applied.flatMap((each) =>
      notesOn(each).flatMap((id) =>
        id ? translate(locale, id, { name: nameOf(each), code: outdoneCode ?? '' }) : [],
      ),
    ),
    nextPromotions: nextSteps(promotions, lines)
      .filter(({ promotion }) => isOfUse(promotion))
      .map((step) => {
        const { promotion, units, free, amount } = step
        const name = nameOf(promotion)
        const values = { name, units, free, amount: formatMoney(amount, currency, locale) }
        const text = stepMessages(step)
          .map((id) => translate(locale, id, values))
          .join(' ')
        return { kind: promotion.kind, name, units, amount, text }
      }),
  }
}
