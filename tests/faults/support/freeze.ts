import { onTestFinished } from 'vitest'

/** Stops a process until the test ends. Gives a function that lets it go on sooner. */
export function freeze(pid) {
  function thaw() {
    try {
      process.kill(pid, 'SIGCONT')
    } catch {
      // The shop has replaced it.
    }
  }
  process.kill(pid, 'SIGSTOP')
  onTestFinished(thaw)
  return thaw
}
