import { fromDate, parseDate, parseDateTime, toCalendarDate, toTime } from '@internationalized/date'

/** A calendar day, as `YYYY-MM-DD`. Days compare as text. */
export type Day = string

export function dayIn(timeZone: string, moment: Date): Day {
  return toCalendarDate(fromDate(moment, timeZone)).toString()
}

export function todayIn(timeZone: string): Day {
  return dayIn(timeZone, new Date())
}

export function addDays(day: Day, days: number): Day {
  return parseDate(day).add({ days }).toString()
}

export function startOfDay(day: Day, timeZone: string): Date {
  return parseDate(day).toDate(timeZone)
}

/** The first instant that no longer belongs to the day. */
export function endOfDay(day: Day, timeZone: string): Date {
  return startOfDay(addDays(day, 1), timeZone)
}

/** As `HH:MM`. */
export function timeIn(timeZone: string, moment: Date): string {
  return toTime(fromDate(moment, timeZone)).toString().slice(0, 5)
}

export function momentAt(day: Day, time: string, timeZone: string): Date {
  return parseDateTime(`${day}T${time}`).toDate(timeZone)
}
