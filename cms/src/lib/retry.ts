import { setTimeout as sleep } from 'node:timers/promises'

export const GIVE_UP_AFTER_MS = 30_000
const LONGEST_PAUSE_MS = 400

/** A random, growing pause, so that rivals for one document don't collide again. */
export function backOff(attempt: number): Promise<void> {
  return sleep(Math.random() * Math.min(10 * 2 ** attempt, LONGEST_PAUSE_MS))
}

export async function retrying<Result>(
  isWorthRetrying: (error: unknown) => boolean,
  work: () => Promise<Result>,
): Promise<Result> {
  const deadline = Date.now() + GIVE_UP_AFTER_MS
  for (let attempt = 0; ; attempt++) {
    try {
      return await work()
    } catch (error) {
      if (!isWorthRetrying(error) || Date.now() > deadline) throw error
      await backOff(attempt)
    }
  }
}
