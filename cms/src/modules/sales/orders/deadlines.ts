import { DAY_MS, HOUR_MS } from '@vitrina/shared/platform/durations'
import { addDays, dayIn, endOfDay, todayIn, type Day } from '@vitrina/shared/platform/shop-days'
import { lastDeparture } from '@vitrina/shared/sales/order-states'
import type { Order, Setting } from '../../../payload-types'
import { invalidField } from '../../../platform/http/refusal'
import { layawayDaysOf, returnDaysOf } from '../../settings/read-settings'

const LONGEST_HOLD_MS = 366 * DAY_MS
/** Before a day's end, this falls at noon. */
const REMINDER_LEAD_MS = 60 * HOUR_MS
/** For a parcel that nobody marked as delivered. */
const DAYS_ON_THE_WAY = 7

/** Still that day, so that it is written with the date that was chosen. */
function lastSecondOf(day: Day, timeZone: string): Date {
  return new Date(endOfDay(day, timeZone).getTime() - 1000)
}

/** A deadline that staff chose, as a day or a moment. */
export function ownDeadline(
  chosen: string,
  { timeZone }: Pick<Setting, 'timeZone'>,
): Pick<Order, 'payBy' | 'hasOwnDeadline' | 'shortHold'> {
  const moment = chosen.includes('T') ? new Date(chosen) : lastSecondOf(chosen, timeZone)
  const wait = moment.getTime() - Date.now()
  if (!(wait > 0 && wait <= LONGEST_HOLD_MS)) throw invalidField('payBy', 'orderProblem.deadline')
  return { payBy: moment.toISOString(), hasOwnDeadline: true, shortHold: null }
}

/** For what is left after a deposit or a change, unless staff choose another. */
export function layawayDeadline(settings: Setting): string {
  const { timeZone } = settings
  return lastSecondOf(addDays(todayIn(timeZone), layawayDaysOf(settings)), timeZone).toISOString()
}

export function laterOf(one: string, other: string): string {
  return one > other ? one : other
}

/** For an order that turns out to be unpaid, so that its buyer has time to answer. */
export function withADayLeft(payBy: string): string {
  return laterOf(payBy, new Date(Date.now() + DAY_MS).toISOString())
}

/** A short wait is reminded of halfway. */
export function reminderTime(payBy: string, now = Date.now()): string | null {
  const wait = Date.parse(payBy) - now
  return wait > 0 ? new Date(now + wait - Math.min(REMINDER_LEAD_MS, wait / 2)).toISOString() : null
}

/** Null until the goods have left. An exchange's replacement starts the days again. */
export function lastReturnDay(
  { status, history }: Pick<Order, 'status' | 'history'>,
  settings: Setting,
): Day | null {
  const left = lastDeparture(history)
  if (!left || status === 'cancelled') return null
  const days = returnDaysOf(settings) + (left.move.endsWith('shipped') ? DAYS_ON_THE_WAY : 0)
  return addDays(dayIn(settings.timeZone, new Date(left.at)), days)
}
