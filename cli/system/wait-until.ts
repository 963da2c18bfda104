import { setTimeout as sleep } from 'node:timers/promises'

/** Whether the condition came true in time. */
export async function waitUntil(
  condition: () => boolean | Promise<boolean>,
  patienceMs: number,
): Promise<boolean> {
  const deadline = Date.now() + patienceMs
  while (!(await condition())) {
    if (Date.now() >= deadline) return false
    await sleep(100)
  }
  return true
}
