import { HOUR_MS, MINUTE_MS } from '@vitrina/shared/platform/durations'

const FIRST_PAUSE_MS = 2000
const LONGEST_PAUSE_MS = 15 * MINUTE_MS

/** About five days of them. Counting attempts, not time, spares the jobs of a shop that was off. */
const MOST_ATTEMPTS = 500

/** Work that was cut short this many times in a row may be what kills its process. */
export const SUSPECT_AFTER = 2

/** By now it is taken to be. */
export const DEADLY_AFTER = 5

/** Recurring work can't be given up, so deadly work is put off for this long. */
export const DEADLY_PAUSE_MS = HOUR_MS

/** How long a job waits after its latest failure, or null when it is time to give up. */
export function pauseAfter(failures: number): number | null {
  if (failures >= MOST_ATTEMPTS) return null
  return Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS)
}
