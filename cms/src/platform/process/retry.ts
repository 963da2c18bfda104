import { setTimeout as sleep } from 'node:timers/promises'

const GIVE_UP_AFTER_MS = 30_000
const LONGEST_PAUSE_MS = 400

/** `isWorthRetrying` is asked of each attempt's outcome: its error, or else its result. */
export async function retrying<Result>(
  isWorthRetrying: (outcome: unknown) => boolean,
  work: () => Promise<Result>,
): Promise<Result> {
  const deadline = Date.now() + GIVE_UP_AFTER_MS
  for (let attempt = 0; ; attempt++) {
    const running = work()
    const outcome = await running.catch((error: unknown) => error)
    if (!isWorthRetrying(outcome) || Date.now() > deadline) return running
    // A random, growing pause, so that rivals for one document don't collide again.
    await sleep(Math.random() * Math.min(10 * 2 ** attempt, LONGEST_PAUSE_MS))
  }
}
