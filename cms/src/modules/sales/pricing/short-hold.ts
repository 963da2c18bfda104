import { HOUR_MS } from '@vitrina/shared/platform/durations'
import { dayIn, endOfDay, startOfDay } from '@vitrina/shared/platform/shop-days'

/** Enough for a transfer or a provider's page, and too little to keep goods from other buyers. */
const SHORT_HOLD_MS = 3 * HOUR_MS
/** When the shop is taken to be open, and its staff to have seen the night's transfers. */
const DAYTIME = { from: 12 * HOUR_MS, until: 18 * HOUR_MS }
/** The units of an everyday purchase. */
const SMALL_ORDER = 5

export const isLarge = (units: number): boolean => units > SMALL_ORDER

/** A small order's never ends at night, when its buyer could not come and no one could confirm it. */
export function endOfShortHold(placedAt: Date, units: number, timeZone: string): number {
  const end = placedAt.getTime() + SHORT_HOLD_MS
  if (isLarge(units)) return end
  const day = dayIn(timeZone, new Date(end))
  const midnight = startOfDay(day, timeZone).getTime()
  if (end > midnight + DAYTIME.until) return endOfDay(day, timeZone).getTime() + DAYTIME.from
  return Math.max(end, midnight + DAYTIME.from)
}
