const SECOND = 1000
const FIRST_PAUSE_MS = 2 * SECOND
const LONGEST_PAUSE_MS = 15 * 60 * SECOND

/** About five days of them. Counting attempts, not time, spares the jobs of a shop that was off. */
const MOST_ATTEMPTS = 500

/** How long a job waits after its latest failure, or null when it is time to give up. */
export function pauseAfter(failures: number): number | null {
  if (failures >= MOST_ATTEMPTS) return null
  return Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS)
}
