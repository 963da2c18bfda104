import type { Server } from 'node:http'
import { setImmediate as nextTurn } from 'node:timers/promises'

/** Connections that never stop coming must not stop the rendering. */
const LONGEST_PAUSE_MS = 50

/**
 * Rendering blocks this process, and Node accepts one connection in each turn of its loop. Those
 * who wait here go on one at a time, each after the sockets have been served and accepted.
 */
export function takeLoopTurns(server: Server): () => Promise<void> {
  let hasAccepted = false
  let last = Promise.resolve()
  server.on('connection', () => (hasAccepted = true))

  async function pause(): Promise<void> {
    // The render that the last one let through runs in this turn.
    await nextTurn()
    const until = performance.now() + LONGEST_PAUSE_MS
    do {
      hasAccepted = false
      await nextTurn()
    } while (hasAccepted && performance.now() < until)
  }
  return () => (last = last.then(pause))
}
