import { addDays, type Day } from '@vitrina/shared/platform/shop-days'
import type { DiscountDraft } from './discount-draft'

const [MONDAY, SUNDAY] = [1, 0]

/** This day, or the first after it that is that day of the week. */
function nextOn(weekday: number, day: Day): Day {
  return addDays(day, (weekday - new Date(day).getUTCDay() + 7) % 7)
}

/** The Friday to the Monday holiday, November's third. The organisers sometimes add a day. */
function buenFin(today: Day): Pick<DiscountDraft, 'startsAt' | 'endsAt'> {
  const year = Number(today.slice(0, 4))
  const mondayOf = (each: number): Day => nextOn(MONDAY, `${each}-11-15`)
  const endsAt = mondayOf(today > mondayOf(year) ? year + 1 : year)
  return { startsAt: addDays(endsAt, -3), endsAt }
}

function weekend(today: Day): Pick<DiscountDraft, 'startsAt' | 'endsAt'> {
  const endsAt = nextOn(SUNDAY, today)
  return { startsAt: addDays(endsAt, -1), endsAt }
}

/** What a new discount starts as. */
export const TEMPLATES = {
  buenFin: (today) => ({
    kind: 'sale',
    percent: '20',
    ...buenFin(today),
    name: { es: 'El Buen Fin', en: 'El Buen Fin' },
  }),
  weekend: (today) => ({ kind: 'sale', percent: '15', ...weekend(today) }),
  threeForTwo: () => ({ kind: 'buy-pay', appliesToSale: false }),
  freeShipping: () => ({ kind: 'free-shipping' }),
  welcome: () => ({
    kind: 'percent',
    percent: '10',
    hasCode: true,
    firstOrderOnly: true,
    appliesToSale: false,
  }),
  code: () => ({ kind: 'percent', hasCode: true }),
} satisfies Record<string, (today: Day) => Partial<DiscountDraft>>

export type Template = keyof typeof TEMPLATES
