import { HOUR_MS } from '@vitrina/shared/platform/durations'
import { dayIn, type Day } from '@vitrina/shared/platform/shop-days'

const QUIET_HOUR = 3

export interface DailyTurns {
  triedAt?: Date
  succeededAt?: Date
}

/** A day of backups runs from one quiet hour to the next, by the shop's clock. */
function backupDay(moment: Date, timeZone: string): Day {
  return dayIn(timeZone, new Date(moment.getTime() - QUIET_HOUR * HOUR_MS))
}

/** Once a day, and an hour after a try that failed. A shop that was off at night catches up. */
export function isDailyDue(
  { triedAt, succeededAt }: DailyTurns,
  now: Date,
  timeZone: string,
): boolean {
  if (!triedAt || now.getTime() - triedAt.getTime() < HOUR_MS) return false
  return !succeededAt || backupDay(succeededAt, timeZone) !== backupDay(now, timeZone)
}

export function isOverdue(lastBackup: Date, now: Date): boolean {
  return now.getTime() - lastBackup.getTime() > 48 * HOUR_MS
}
